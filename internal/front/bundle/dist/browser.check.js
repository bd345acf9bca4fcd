// Written for any browser, and run before the app. :has() came last of what it needs: in iOS 15.4, Chrome 105 and Firefox 121.
if (!(window.CSS && CSS.supports("selector(:has(a))") && window.HTMLDialogElement)) {
  document.getElementById("too-old").removeAttribute("hidden");
}
