// Sends the pasted text to the server, and hands the answer to the graph page's `viewer`.

async function ask(text, lang) {
  const nothing = { facts: "", graph: JSON.parse(byId("data").textContent) };
  try {
    const response = await fetch("view", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ texts: [text], lang: lang || null }),
    });
    const answer = await response.json();
    return response.ok ? answer : { ...nothing, problems: [answer.detail] };
  } catch {
    return { ...nothing, problems: ["The server gave no answer. Is tripla serve still running?"] };
  }
}

byId("form").onsubmit = async (event) => {
  event.preventDefault();
  byId("extract").disabled = true;
  const { facts, graph, problems } = await ask(byId("text").value, byId("lang").value);
  byId("extract").disabled = false;
  byId("problems").textContent = problems.join("\n").replaceAll("texts[0]", "This");
  byId("facts").innerHTML = facts; // escaped by `document_html`
  viewer.show(graph);
};

byId("text").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("extract").click();
};
