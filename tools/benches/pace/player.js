/** A player who lives in the page, so that nothing outside the browser adds to the times. */
(() => {
  const THINKING_MS = 2000;
  const REACTION_MS = { winner: 250, others: 400 };
  const log = { picks: [], answers: [], lit: [], timedFrom: [] };
  const absolute = (time) => performance.timeOrigin + time;
  const now = () => absolute(performance.now());
  const find = (selector) => document.querySelector(selector);
  let pressed;

  // A press's message says how long after the arming it came, which gives the arming's instant.
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    const press = /\["press",(.*)\]$/.exec(data);
    if (press) log.timedFrom.push(pressed - JSON.parse(press[1]).ms);
    return send.call(this, data);
  };

  function pick() {
    const columns = [...document.querySelectorAll(".board-column")].map((c) => [...c.querySelectorAll("button")]);
    const [cell] = columns.reduce((fullest, cells) => (cells.length > fullest.length ? cells : fullest));
    log.picks.push(now());
    if (bench.clues % 2) cell.click();
    else window.recogniser.say(cell.ariaLabel.toLowerCase().replace("$", ""));
  }

  function press() {
    const key = new KeyboardEvent("keydown", { key: " " });
    pressed = absolute(key.timeStamp);
    dispatchEvent(key);
  }

  function answer(responses) {
    const shown = find(".scene").textContent;
    const clue = Object.keys(responses).find((text) => shown.includes(text));
    log.answers.push(now());
    window.recogniser.say(`what is ${responses[clue]}`);
  }

  const bench = {
    clues: 0,

    play([seat, seats, responses]) {
      const moments = {
        "[data-stage=pick] .pick[data-listening=true]": () => setTimeout(pick, THINKING_MS),
        "[data-stage=race]": () => bench.clues++,
        "[data-stage=race][data-armed=true]": () => {
          log.lit.push(now());
          setTimeout(press, bench.clues % seats === seat ? REACTION_MS.winner : REACTION_MS.others);
        },
        ".answer[data-listening=true]": () => setTimeout(answer, THINKING_MS, responses),
      };
      const met = new Set();
      new MutationObserver(() => {
        for (const [selector, act] of Object.entries(moments)) {
          const moment = `${find("main").dataset.turn} ${selector}`;
          if (met.has(moment) || !find(selector)) continue;
          met.add(moment);
          act();
        }
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    },

    report: () => ({ ...log, sounds: window.sounds }),
  };
  window.bench = bench;
})();
