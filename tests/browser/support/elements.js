/**
 * Runs in the page, so it uses nothing from outside. Gives the visible elements, in any open shadow
 * root, that match all of a query:
 *
 * - `role`: the ARIA role, stated or implied
 * - `name`: the whole label, or failing that the whole text
 * - `part`: a CSS part
 * - `within`: a query for an element around it
 */
export function findElements(query) {
  const IMPLIED_ROLES = {
    button: "button",
    cell: "td",
    checkbox: "input[type=checkbox]",
    combobox: "select",
    heading: "h1, h2, h3",
    link: "a[href]",
    list: "ul, ol",
    listitem: "li",
    radio: "input[type=radio]",
    region: "section",
    row: "tr",
    spinbutton: "input[type=number]",
    table: "table",
    textbox: "textarea, input[type=text], input:not([type])",
  };

  const descendants = (parent) =>
    [...(parent.shadowRoot?.children ?? []), ...parent.children].flatMap((child) => [
      child,
      ...descendants(child),
    ]);

  const hasRole = (element, role) =>
    element.hasAttribute("role")
      ? element.getAttribute("role") === role
      : role in IMPLIED_ROLES && element.matches(IMPLIED_ROLES[role]);

  // A label may hold its field, whose content is no part of the name.
  const textOf = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("select, textarea")) return "";
    return [...node.childNodes].map(textOf).join("");
  };

  const nameOf = (element) => {
    const label =
      element.getRootNode().getElementById(element.getAttribute("aria-labelledby")) ??
      element.labels?.[0];
    const name = element.getAttribute("aria-label") ?? textOf(label ?? element);
    return name.replace(/\s+/g, " ").trim();
  };

  const find = ({ role, name, part, within }) =>
    (within ? find(within) : [document.documentElement])
      .flatMap(descendants)
      .filter(
        (element) =>
          (!role || hasRole(element, role)) &&
          (!part || element.part.contains(part)) &&
          (!name || nameOf(element) === name) &&
          element.getClientRects().length > 0,
      );

  return find(query);
}

/** Runs in the page. Brings the one element into view, and gives its middle once that can be clicked. */
export async function aimAt(elements) {
  if (elements.length !== 1) return `${elements.length} elements match`;
  const [element] = elements;
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const point = middle();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  if (`${middle()}` !== `${point}`) return "it is moving";
  if (element.matches(":disabled, [aria-disabled=true]")) return "it is disabled";
  return element.contains(element.getRootNode().elementFromPoint(...point))
    ? point
    : "it is covered";
}
