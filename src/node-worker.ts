import { parentPort } from "node:worker_threads";
import { serveLane, type LaneRequest } from "./engine/lanes.ts";

parentPort?.on("message", (request: LaneRequest) => parentPort?.postMessage(serveLane(request)));
