import { WidgetElement } from "../widget/element.ts";
import { labView } from "./lab.ts";

/** `<ik-two-bone>` */
export class TwoBoneElement extends WidgetElement {
  protected readonly kind = "two-bone";

  protected layout(): HTMLElement {
    return labView("two-bone", { lesson: "", stage: [], side: [] });
  }
}
