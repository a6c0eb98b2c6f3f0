// The form for pasted text, and under it the result of the last reading.

const EXAMPLE =
  "Marie Curie was born in Warsaw in 1867. She moved to Paris and married Pierre Curie in 1895. " +
  "Marie Curie founded the Radium Institute. The Academy of Sciences did not elect her. " +
  "Albert Einstein said that she was never corrupted by fame.";
const SAVED_FORMATS = { json: "JSON", csv: "CSV", html: "Offline page" };
const RANKED_UNDER_FORM = 3;

const languageName = (code) => new Intl.DisplayNames(document.documentElement.lang, { type: "language" }).of(code);
const languageNames = (codes) => new Intl.ListFormat(document.documentElement.lang).format(codes.map(languageName));

class PasteForm {
  // `settings` are the server's: {languages, lang, max_bytes}. `onResult` gets the graph's data.
  constructor(settings, onResult) {
    Object.assign(this, { settings, onResult });
    this.text = element("textarea", {
      id: "text",
      ariaLabel: "Your text",
      placeholder: "An article, a report, a few sentences…",
      spellcheck: false,
    });
    this.lang = element(
      "select",
      { id: "lang", ariaLabel: "Language" },
      element("option", { value: "auto" }, "Detect language"),
      settings.languages.map((value) =>
        element("option", { value, selected: value === settings.lang }, languageName(value)),
      ),
    );
    this.button = element("button.primary", { id: "extract", onclick: () => this.read() }, "Find the facts");
    this.example = element("button", { id: "example", onclick: () => this.read({ text: EXAMPLE }) }, "Try an example");
    this.working = element(
      "p",
      { id: "working", hidden: true },
      element("span", { role: "status" }),
      element("progress", { ariaLabel: "Reading" }),
      element("button", { id: "cancel", onclick: () => this.request.abort() }, "Cancel"),
    );
    this.problem = element("p.problem", { id: "problems", role: "alert" });
    this.form = element(
      "div",
      { id: "paste" },
      heading("Paste a text"),
      note(`tripla reads ${languageNames(settings.languages)}. The text is not kept.`),
      this.text,
      element("p.actions", {}, this.button, this.lang, this.example),
      this.working,
      this.problem,
    );
    this.form.oninput = () => this.markChanges();
    this.text.onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.read();
  }

  async read({ text = this.text.value, plain = false } = {}) {
    if (text !== this.text.value) this.text.value = text;
    this.markChanges();
    this.request?.abort();
    this.problem.textContent = text.trim() ? "" : "Paste some text first.";
    if (!text.trim()) return;
    const sent = { text, lang: this.lang.value, plain };
    const answer = await this.send("view", sent, "Reading the text…", (response) => response.json());
    if (!answer) return;
    const { graph, ...about } = answer;
    this.result = { ...about, sent };
    this.markChanges();
    await this.onResult(graph);
  }

  async save(format) {
    const file = await this.send(`view/${format}`, this.result.sent, "Making the file…", (response) => response.blob());
    if (!file) return;
    const href = URL.createObjectURL(file);
    element("a", { href, download: `facts.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // Gives what `take` makes of the answer, or nothing if the work failed or was cancelled.
  async send(route, sent, doing, take) {
    this.request?.abort();
    const request = (this.request = new AbortController());
    this.problem.textContent = "";
    this.working.hidden = false;
    this.working.firstChild.textContent = doing;
    try {
      const body = new Blob([JSON.stringify({ ...sent, text: sent.text.toWellFormed() })], {
        type: "application/json",
      });
      if (body.size > this.settings.max_bytes) throw new Error(this.tooLong(body.size));
      return await take(await ask(route, { method: "POST", body, signal: request.signal }));
    } catch (error) {
      if (request === this.request) this.problem.textContent = request.signal.aborted ? "Cancelled." : error.message;
      return null;
    } finally {
      if (request === this.request) {
        if (this.working.contains(document.activeElement)) this.button.focus();
        this.working.hidden = true;
      }
    }
  }

  tooLong(size) {
    const [own, most] = [size, this.settings.max_bytes].map((bytes) => figure(Math.ceil(bytes / 1000)));
    return `This text is too long: it has ${own} kB, and this server reads ${most} kB at a time. Paste a part of it.`;
  }

  markChanges() {
    const { sent } = this.result ?? {};
    const stale = Boolean(sent) && (sent.text !== this.text.value || sent.lang !== this.lang.value);
    document.body.classList.toggle("stale", stale);
    byId("stale").textContent = stale
      ? "These results are for the earlier text. Press “Find the facts” to renew them."
      : "";
    this.example.hidden = this.text.value !== "";
    if (this.example.hidden && document.activeElement === this.example) this.button.focus();
  }

  async view(place, context) {
    const holder = element("div");
    const result = this.result && element("div.result", {}, await this.resultParts(context));
    return { title: "Your text", content: [holder, result], onShow: () => holder.append(this.form) };
  }

  async resultParts(context) {
    const { languages, unread, html } = this.result;
    const asPlain = element("button.link", { onclick: () => this.read({ plain: true }) }, "Read it as plain text");
    const saves = Object.entries(SAVED_FORMATS).map(([format, words]) =>
      element("button", { onclick: () => this.save(format) }, words),
    );
    const foreign =
      `${languages.length ? "Part of this text" : "This text"} seems to be in ${languageNames(unread)}, ` +
      "which tripla cannot read. If that is wrong, choose the language above.";
    return [
      unread.length && element("p.problem", { role: "alert" }, foreign),
      languages.length &&
        element("p.note", { id: "reading-note" }, `Read in ${languageNames(languages)}: ${totals(context.summary)}.`),
      html && note("This is HTML, so only its prose was read. ", asPlain),
      languages.length && element("p.actions", {}, element("span.label", {}, "Save all as"), saves),
      context.summary.facts > PAGE_SIZE && (await ranking(context, RANKED_UNDER_FORM)),
      (await factList("Facts", context, {})) ??
        (unread.length ? null : emptiness("No facts were found. They need whole sentences.", context)),
    ];
  }
}
