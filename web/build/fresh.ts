// Fails if `dist` is older than its sources.

import { changedFiles } from "./stamp.ts";

const changed = [...changedFiles("engine"), ...changedFiles("page")];
if (changed.length > 0) {
  console.error(`web/dist is stale. These have changed since it was built:\n  ${changed.join("\n  ")}`);
  console.error("Run `npm run build` in web/, and commit web/dist.");
  process.exitCode = 1;
}
