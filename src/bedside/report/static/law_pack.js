const openAll = document.getElementById("open-all");
openAll?.addEventListener("change", () => {
  for (const each of document.querySelectorAll("details")) each.open = openAll.checked;
});
