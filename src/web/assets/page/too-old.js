// Says so when a browser is too old for the other scripts. It is ES5, so that any browser can read it.

(function () {
  function sayTooOld() {
    var notice = document.createElement("main");
    notice.className = "narrow notice too-old";
    notice.appendChild(document.createTextNode(window.sumdeck.sentences["too-old"]));
    var main = document.querySelector("main");
    if (main && main.parentNode) main.parentNode.replaceChild(notice, main);
  }

  // It came with Safari 15, as did the newest syntax that the scripts use.
  if (!window.CSS || !CSS.supports("aspect-ratio", "1")) sayTooOld();
  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) sayTooOld();
  });
})();
