import { WidgetElement } from "../widget/element.ts";
import { labView } from "./lab.ts";

/** `<ik-compare>` */
export class CompareElement extends WidgetElement {
  protected readonly kind = "compare";

  protected layout(): HTMLElement {
    return labView("compare", { lesson: "", stage: [], side: [] });
  }
}
