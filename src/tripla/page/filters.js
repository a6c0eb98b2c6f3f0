// The filters, which the panel and the drawing both follow.

function filtersOf({ hide, omit, min }) {
  return {
    hide: hide.filter((kind) => Object.hasOwn(KINDS, kind)),
    omit,
    min: Math.min(Math.max(Number(min) || 0, 0), 1),
  };
}

function tick(name, value, ...label) {
  return element("label", {}, element("input", { type: "checkbox", name, value }), label);
}

class FilterMenu {
  constructor(router) {
    this.menu = byId("filters");
    byId("kinds").append(
      ...Object.entries(KINDS).map(([kind, { colour, dash, help }]) =>
        tick(
          "hide",
          kind,
          element("span.line", { style: `--colour: ${colour}; --dash: ${dash}` }),
          kind,
          element("small", {}, help),
        ),
      ),
    );

    const unticked = (name) => [...this.menu.querySelectorAll(`[name=${name}]:not(:checked)`)].map((box) => box.value);
    const slider = byId("confidence");
    slider.oninput = () => (byId("least").textContent = slider.valueAsNumber.toFixed(2));
    this.menu.onchange = ({ target }) =>
      router.go(
        { ...currentPlace(), hide: unticked("hide"), omit: unticked("omit"), min: slider.valueAsNumber || null },
        target === slider ? "confidence" : undefined,
      );
    byId("plain").onclick = () => router.go({ ...currentPlace(), hide: Object.keys(KINDS).slice(1) });
    byId("clear").onclick = () => router.go({ ...currentPlace(), hide: [], omit: [], min: null });

    document.addEventListener("pointerdown", ({ target }) => this.menu.contains(target) || (this.menu.open = false));
    document.addEventListener("focusin", ({ target }) => this.menu.contains(target) || (this.menu.open = false));
    this.menu.onkeydown = ({ key }) => {
      if (key !== "Escape") return;
      this.menu.open = false;
      this.menu.querySelector("summary").focus();
    };
  }

  listTypes() {
    byId("types").replaceChildren(
      ...[...typeLooks.values()].map(({ type, title }) => tick("omit", type, dot(type), title)),
    );
  }

  show(filters) {
    for (const box of this.menu.querySelectorAll("[type=checkbox]"))
      box.checked = !filters[box.name].includes(box.value);
    byId("confidence").value = filters.min;
    byId("confidence").oninput();
    const active = filters.hide.length + filters.omit.length + (filters.min > 0);
    byId("active").textContent = active || "";
  }
}
