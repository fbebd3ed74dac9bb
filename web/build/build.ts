// Builds whichever parts of `dist` are stale.

import { buildEngine } from "./engine.ts";
import { buildPage } from "./page.ts";
import { changedFiles, writeStamp } from "./stamp.ts";

if (changedFiles("engine").length > 0) writeStamp("engine", buildEngine());
if (changedFiles("page").length > 0) writeStamp("page", await buildPage());
