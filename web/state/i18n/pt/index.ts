import type { Translation } from "../translation";
import * as analysis from "./analysis";
import * as children from "./children";
import * as coachScreens from "./coach-screens";
import * as common from "./common";
import * as deferred from "./deferred";
import * as dialogs from "./dialogs";
import * as lab from "./lab";
import * as online from "./online";
import * as tournament from "./tournament";

export default {
  ...analysis,
  ...children,
  ...coachScreens,
  ...common,
  ...deferred,
  ...dialogs,
  ...lab,
  ...online,
  ...tournament,
} satisfies Translation;
