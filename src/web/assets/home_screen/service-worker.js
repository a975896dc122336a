// Shows a kind page when sumdeck cannot be reached. It keeps nothing else, so no child's data stays on the device.

const STORE = "sumdeck";
const OFFLINE = "/offline";

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void }} WorkerEvent */

addEventListener("install", (event) => {
  /** @type {WorkerEvent} */ (event).waitUntil(caches.open(STORE).then((store) => store.add(OFFLINE)));
});

addEventListener("fetch", (event) => {
  const { request } = /** @type {WorkerEvent} */ (event);
  if (request.mode !== "navigate" || request.method !== "GET") return;
  const offline = async () => (await caches.match(OFFLINE)) ?? Response.error();
  /** @type {WorkerEvent} */ (event).respondWith(fetch(request).catch(offline));
});
