// A page that answers a form takes its own address, so that a reload does not send the form again.

history.replaceState(null, "", document.querySelector("[data-own-address]").action);
