// Server-side rendering imports a page's modules where there is no DOM.
import "ik-calculator";

console.log('<ik-calculator lengths="4, 3" x="6" y="2"></ik-calculator>');
