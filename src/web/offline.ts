import { button, html } from "./dom.ts";

/** Installs the service worker. Returns a line that says when the page is stored, and when there is a newer one. */
export function workOffline(): HTMLElement {
  const status = html("p", { role: "status" });
  // Browsers have service workers only on HTTPS and localhost, and may be set to refuse them.
  if ("serviceWorker" in navigator) register(status).catch(() => {});
  return status;
}

async function register(status: HTMLElement): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js");
  // Reloading unasked could cost the user a text or a model.
  const reload = (): void => {
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };
  const update = (): void => {
    if (registration.waiting && serviceWorker.controller) {
      status.replaceChildren("A new version is ready. ", button({}, reload, "Reload"));
    } else if (registration.active?.state === "activated" && !status.hasChildNodes()) {
      status.textContent = "Works offline.";
    }
  };
  const watch = (): void => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", update);
    update();
  };
  registration.addEventListener("updatefound", watch);
  watch();
}
