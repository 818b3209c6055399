import { parentPort } from "node:worker_threads";
import { serveLane, type LaneRequest } from "./engine/lanes.ts";

parentPort?.on("message", async (request: LaneRequest) => parentPort?.postMessage(await serveLane(request)));
