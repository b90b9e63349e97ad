// A long list that is drawn a page at a time. `add` draws one row, and gives its element.
const PAGE = 50;

class PagedRows {
  drawn = [];
  more = el("button", { type: "button", class: "more" });

  constructor(rows, add, patterns) {
    Object.assign(this, { rows, add, patterns });
    this.more.onclick = () => this.focus(this.drawn.length);
    this.drawThrough(0);
  }

  drawThrough(at) {
    for (const row of this.rows.slice(this.drawn.length, (Math.floor(at / PAGE) + 1) * PAGE)) {
      this.drawn.push(this.add(row));
      highlightSearch(this.drawn.at(-1), this.patterns);
    }
    const left = this.rows.length - this.drawn.length;
    this.more.textContent = `Show more (${left.toLocaleString("en")} left)`;
    this.more.hidden = !left;
  }

  drawAll() {
    this.drawThrough(this.rows.length);
  }

  focus(at) {
    this.drawThrough(at);
    this.drawn[at].querySelector("a").focus({ preventScroll: true });
    this.drawn[at].scrollIntoView({ block: "center" });
  }
}
