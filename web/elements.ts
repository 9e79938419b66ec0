// The package's main entry: registers the elements.

import type { Result } from "./solver/types.ts";
import { CalculatorElement } from "./views/calculator/element.ts";

export type { CalculatorElement };

declare global {
  interface HTMLElementTagNameMap {
    "ik-calculator": CalculatorElement;
  }
  interface HTMLElementEventMap {
    "ik-result": CustomEvent<Result | null>;
    "ik-change": CustomEvent<null>;
  }
}

if (!customElements.get("ik-calculator")) customElements.define("ik-calculator", CalculatorElement);
