// Runs before the page, in any browser, and so keeps to ES5. The build fills in SENTENCES.

var root = document.documentElement;
// A module with one SIMD instruction, which the kernel uses.
// biome-ignore format: bytes
var SIMD = [0,97,115,109,1,0,0,0,1,5,1,96,0,1,123,3,2,1,0,10,10,1,8,0,65,0,253,15,253,98,11];

function showsThePage() {
  return document.createElement("dialog").showModal && window.structuredClone && [].at;
}

function runsPython() {
  var compiles = window.WebAssembly ? WebAssembly.validate(new Uint8Array(SIMD)) : false;
  return compiles && window.DecompressionStream && window.BroadcastChannel && window.Worker;
}

function refuse(versions) {
  var wishes = (navigator.languages || [navigator.language]).concat("en");
  var language;
  var note = document.createElement("p");
  while (!SENTENCES[language]) language = wishes.shift().split("-")[0];
  note.textContent = SENTENCES[language].replace("{versions}", versions);
  note.className = "too-old";
  note.setAttribute("role", "alert");
  document.body.appendChild(note);
  root.lang = language;
  root.setAttribute("data-too-old", "");
}

if (root.hasAttribute("data-site")) {
  if (!(showsThePage() && runsPython())) refuse("iOS 16.4, Safari 16.4, Chrome 112, Firefox 114");
} else if (!showsThePage()) {
  refuse("iOS 15.4, Safari 15.4, Chrome 100, Firefox 100");
}
