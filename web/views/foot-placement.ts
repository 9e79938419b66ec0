import { WidgetElement } from "../widget/element.ts";
import { labView } from "./lab.ts";

/** `<ik-foot-placement>` */
export class FootPlacementElement extends WidgetElement {
  protected readonly kind = "foot-placement";

  protected layout(): HTMLElement {
    return labView("foot-placement", { lesson: "", stage: [], side: [] });
  }
}
