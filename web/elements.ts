// The package's main entry: registers the elements.

import type { Result } from "./solver/types.ts";
import { CalculatorElement } from "./views/calculator/element.ts";
import type { Attempt } from "./views/calculator/exercise.ts";
import { CompareElement } from "./views/compare.ts";
import { FootPlacementElement } from "./views/foot-placement.ts";
import { LookAtElement } from "./views/look-at.ts";
import { TwoBoneElement } from "./views/two-bone.ts";

export type {
  Attempt,
  CalculatorElement,
  CompareElement,
  FootPlacementElement,
  LookAtElement,
  TwoBoneElement,
};

declare global {
  interface HTMLElementTagNameMap {
    "ik-calculator": CalculatorElement;
    "ik-two-bone": TwoBoneElement;
    "ik-compare": CompareElement;
    "ik-look-at": LookAtElement;
    "ik-foot-placement": FootPlacementElement;
  }
  interface HTMLElementEventMap {
    "ik-result": CustomEvent<Result | null>;
    "ik-attempt": CustomEvent<Attempt>;
    "ik-change": CustomEvent<null>;
  }
}

const ELEMENTS = {
  "ik-calculator": CalculatorElement,
  "ik-two-bone": TwoBoneElement,
  "ik-compare": CompareElement,
  "ik-look-at": LookAtElement,
  "ik-foot-placement": FootPlacementElement,
};

// A server that renders a page imports this too, and has no registry.
if (typeof customElements !== "undefined") {
  for (const [name, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(name)) customElements.define(name, element);
  }
}
