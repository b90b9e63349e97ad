// The menus that a view offers. Each choice is a value and a label, and the first is the default.
const filters = byId("filters");

class Menus {
  offered = new Map();

  // Gives the choice that stands, which is the default if the one wanted does not apply.
  pick(name, choices, wanted) {
    const value = choices.some(([each]) => each === wanted) ? wanted : choices[0][0];
    this.offered.set(name, { choices, value });
    return value;
  }

  // As `pick`, but something else must never be shown in place of what was asked for.
  insist(name, choices, wanted, what = name) {
    const value = this.pick(name, choices, wanted);
    if (wanted && value !== wanted) throw notInThisReport(what, wanted);
    return value;
  }

  // The labels of those menus that are not at their default.
  narrowed(...names) {
    const moved = names.map((name) => this.offered.get(name)).filter((each) => each?.value);
    return moved
      .map(({ choices, value }) => choices.find(([each]) => each === value))
      .map(([value, label]) => label ?? value);
  }

  draw(only) {
    for (const menu of filters.querySelectorAll("select")) {
      const { choices = [], value } = this.offered.get(menu.name) ?? {};
      menu.replaceChildren(...choices.map(([each, label]) => el("option", { value: each }, label ?? each)));
      menu.value = value;
      menu.parentElement.hidden = choices.length < 2 || (only && !only.includes(menu.name));
    }
    filters.elements.search.parentElement.hidden = Boolean(only);
  }
}
