// What `child/script_data.rs` serves.

interface Window {
  sumdeck: { sentences: Record<string, string>; faces: Record<string, import("./protocol.js").Face> };
}
