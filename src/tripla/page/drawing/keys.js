// The canvas by keyboard: arrows go from thing to thing, Enter opens one, + − 0 zoom.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_STEP = 1.25;
const PAN_STEP = 60;

// The nearest node that lies that way, preferring those straight ahead.
function nextNode(from, [dx, dy]) {
  const cost = (node) => {
    const [x, y] = ["x", "y"].map((axis) => node.position(axis) - from.position(axis));
    const ahead = x * dx + y * dy;
    return ahead > 0 ? ahead + 2 * Math.abs(x * dy + y * dx) : Infinity;
  };
  const { ele, value } = from.cy().nodes().min(cost);
  return value < Infinity ? ele : from;
}

function listenToKeys(canvas, onChoose) {
  const { cy, container } = canvas;
  const focused = () => cy.nodes(".focused")[0];

  function step(direction) {
    const node = focused() ? nextNode(focused(), direction) : (cy.nodes(".chosen")[0] ?? cy.nodes()[0]);
    if (!node) return;
    cy.nodes().removeClass("focused");
    canvas.reveal(node.addClass("focused"));
    byId("spoken").textContent = `${node.data("thing").name}, ${counted(node.degree(), "link")} drawn`;
  }

  container.onblur = () => cy.nodes().removeClass("focused");
  container.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[event.key];
    if (direction && event.shiftKey) cy.panBy({ x: -PAN_STEP * direction[0], y: -PAN_STEP * direction[1] });
    else if (direction) step(direction);
    else if (event.key === "Enter" && focused()) onChoose(focused().data());
    else if (event.key === "+" || event.key === "=") canvas.zoomBy(ZOOM_STEP);
    else if (event.key === "-") canvas.zoomBy(1 / ZOOM_STEP);
    else if (event.key === "0") canvas.fit();
    else return;
    event.preventDefault();
  };
}
