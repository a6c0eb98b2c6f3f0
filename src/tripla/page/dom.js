// Makes elements. Users' text enters the page only here, and only as text nodes.

const PAGE_SIZE = 30;

const byId = (id) => document.getElementById(id);

// `element("p.note", {title}, …children)`. Lists of children are opened, and empty ones left out.
function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = Object.assign(document.createElement(tag), properties);
  made.classList.add(...classes);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

function figure(number) {
  return number.toLocaleString(document.documentElement.lang);
}

function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

function note(...words) {
  return element("p.note", {}, words);
}

function section(title, ...content) {
  return element("section", {}, element("h2", {}, title), content);
}

// A list that grows a page at a time, or null if it is empty. `load(offset)` gives {items, more}.
// The element has the first page's `items`, and its `total` if that is known.
async function pagedList(load, render) {
  const list = element("ul.rows");
  const problem = element("p.problem", { role: "alert" });
  const next = element("button.next", {}, "Show more");
  let loading = false;

  function extend({ items, more }) {
    const rows = items.map((item) => element("li", {}, render(item)));
    list.append(...rows);
    next.hidden = !more;
    return rows[0];
  }

  next.onclick = async () => {
    if (loading) return;
    loading = true;
    problem.textContent = "";
    try {
      (extend(await load(list.children.length)) ?? list.lastChild).querySelector("a, summary").focus();
    } catch (error) {
      problem.textContent = error.message;
    }
    loading = false;
  };
  const first = await load(0);
  return extend(first) ? element("div", { items: first.items, total: first.total }, list, next, problem) : null;
}

// The list under a title, or null if there is no list.
function listSection(title, list) {
  return list && section([title, list.total && element("span.count", {}, figure(list.total))], list);
}
