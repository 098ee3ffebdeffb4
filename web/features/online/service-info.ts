import type { Service } from "../../foundation/core/room-protocol";

/** Asks whether the site's host serves rooms. Null if it does not answer. */
export async function fetchServiceInfo(signal: AbortSignal): Promise<Service | null> {
  try {
    const response = await fetch("api/v1/service.json", { cache: "no-store", signal });
    if (response.status === 404) return { rooms: false };
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

export function socketUrl(): string {
  const url = new URL("api/v1/socket", location.href);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  return url.href;
}
