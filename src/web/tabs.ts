import { html, moveByArrows, setTabStop } from "./dom.ts";

export interface Panel {
  /** The fragment of the address that opens it. */
  id: string;
  label: string;
  element: HTMLElement;
  /** Lets it take in the controls that it shares with other panels. */
  onOpen?(): void;
}

/** A tab for each panel. The address says which is open, so a link such as #train leads to it. */
export function createTabs(panels: Panel[]): HTMLElement {
  const tabs = panels.map(({ id, label, element }) => {
    const tab = html("button", { role: "tab", id: `${id}-tab`, "aria-controls": `${id}-panel` }, label);
    for (const type of ["focus", "click"]) tab.addEventListener(type, () => openPanel(id));
    Object.assign(element, { id: `${id}-panel`, role: "tabpanel" }).setAttribute("aria-labelledby", tab.id);
    return tab;
  });
  let last: Panel | undefined;
  const update = (): void => {
    const open = panels.find(({ id }) => location.hash === `#${id}`) ?? panels[0];
    panels.forEach((panel, index) => {
      panel.element.hidden = panel !== open;
      tabs[index].ariaSelected = String(panel === open);
    });
    if (open !== last) (last = open).onOpen?.();
    setTabStop(tabs, tabs[panels.indexOf(open)]);
  };
  addEventListener("hashchange", update);
  update();
  const list = html("div", { role: "tablist", "aria-label": "Playground" }, ...tabs);
  list.addEventListener("keydown", (event) => moveByArrows(event, tabs));
  return list;
}

/** The panel is open when this returns, so something in it can take the focus. */
export function openPanel(id: string): void {
  history.replaceState(history.state, "", `#${id}`);
  dispatchEvent(new Event("hashchange"));
}
