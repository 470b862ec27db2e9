// WeChat ignores a tap on a link that downloads. As a plain link it leads to a page that says what to do.

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link) return;
  event.preventDefault();
  const address = new URL(link.href);
  address.searchParams.set("save", "1");
  location.assign(address);
});
