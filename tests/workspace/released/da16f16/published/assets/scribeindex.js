// Sorting, filters, weights and the comparison. Every table reads without this file.
"use strict";
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const german = document.documentElement.lang === "de";

  function sortable(table) {
    const heads = [...table.tHead.rows[0].cells];
    const body = table.tBodies[0];
    const original = [...body.rows];
    const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
    heads.forEach((head, column) => {
      if (!head.dataset.first) return;
      const button = Object.assign(document.createElement("button"), { type: "button", className: "sort" });
      button.setAttribute("aria-label", `${german ? "Sortieren nach" : "Sort by"} ${head.textContent}`);
      head.append(button);
      button.addEventListener("click", () => {
        const was = head.getAttribute("aria-sort");
        const order = was ? (was === "ascending" ? "descending" : "ascending") : head.dataset.first;
        const sign = order === "ascending" ? 1 : -1;
        heads.forEach((other) => other.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", order);
        const compare = (one, other) => {
          if (one.tagName === "TH") return sign * collator.compare(one.textContent, other.textContent);
          // A cell without a figure comes last either way.
          const [first, second] = [one.dataset.sort, other.dataset.sort];
          return (first === undefined) - (second === undefined) || sign * (first - second) || 0;
        };
        body.append(...original.slice().sort((one, other) => compare(one.cells[column], other.cells[column])));
      });
    });
  }

  function filters(form) {
    const choices = all("select", form);
    const rows = all("tr[data-form]", form.closest(".page, article"));
    const apply = () => {
      for (const row of rows) row.hidden = choices.some(({ name, value }) => value && row.dataset[name] !== value);
    };
    form.hidden = !choices.length;
    form.addEventListener("change", apply);
    addEventListener("pageshow", apply);
  }

  function weights(box) {
    const form = box.querySelector("form");
    const sliders = all("input", form);
    const body = box.querySelector("tbody");
    const rows = [...body.rows];
    const apply = () => {
      const sum = sliders.reduce((total, slider) => total + slider.valueAsNumber, 0);
      const share = (part) => (sum ? form.elements[part].valueAsNumber / sum : 1 / sliders.length);
      for (const slider of sliders) {
        slider.labels[0].querySelector(".share").textContent = `${Math.round(100 * share(slider.name))}\u00a0%`;
      }
      const scores = new Map(rows.map((row) => [
        row, all("[data-part]", row).reduce((total, { dataset }) => total + share(dataset.part) * dataset.points, 0),
      ]));
      for (const [row, score] of scores) {
        row.querySelector(".total").textContent = score.toFixed(1).replace(".", box.dataset.decimal);
      }
      body.append(...rows.slice().sort((one, other) => scores.get(other) - scores.get(one)));
    };
    form.hidden = false;
    form.addEventListener("input", apply);
    form.addEventListener("reset", () => setTimeout(apply));
    addEventListener("pageshow", apply);
  }

  function comparison(box) {
    const { systems, rows, better } = JSON.parse(box.querySelector("script").textContent);
    const choices = all("select", box);
    const table = box.querySelector("table");
    const apply = () => {
      const places = choices.map((choice) => choice.selectedIndex);
      const chosen = places.map((place) => systems[place]);
      chosen.forEach((system, side) => { table.tHead.rows[0].cells[side + 1].textContent = system.title; });
      table.tBodies[0].replaceChildren();
      for (const { title, term, values, within } of rows) {
        const row = table.tBodies[0].insertRow();
        const link = Object.assign(document.createElement("a"), { className: "term", textContent: title });
        link.href = box.dataset.terms.replace(/score$/, term);
        row.appendChild(Object.assign(document.createElement("th"), { scope: "row" })).append(link);
        if (within && chosen[0][within] !== chosen[1][within]) {
          Object.assign(row.insertCell(), { colSpan: 2, className: "number faint", textContent: box.dataset[`${within}Differs`] });
        } else {
          for (const place of places) Object.assign(row.insertCell(), { className: "number", textContent: values[place] });
        }
      }
      const winner = better[`${Math.min(...places)} ${Math.max(...places)}`];
      const names = winner === places[0] ? chosen : chosen.slice().reverse();
      box.querySelector("[role=status]").textContent =
        winner === undefined ? ""
        : winner === null ? box.dataset.unsure
        : box.dataset.better.replace(/\{(\d)\}/g, (_, side) => names[side].title);
    };
    all("[hidden]", box).forEach((part) => { part.hidden = false; });
    box.addEventListener("change", apply);
    addEventListener("pageshow", apply);
    apply();
  }

  all("table.sortable").forEach(sortable);
  all("form.filters").forEach(filters);
  all(".weights").forEach(weights);
  all(".compare").forEach(comparison);
  // The theme leaves its search dialog without a name.
  document.querySelector(".md-search")?.setAttribute("aria-label", german ? "Suche" : "Search");
})();
