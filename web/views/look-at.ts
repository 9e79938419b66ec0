import { WidgetElement } from "../widget/element.ts";
import { labView } from "./lab.ts";

/** `<ik-look-at>` */
export class LookAtElement extends WidgetElement {
  protected readonly kind = "look-at";

  protected layout(): HTMLElement {
    return labView("look-at", { lesson: "", stage: [], side: [] });
  }
}
