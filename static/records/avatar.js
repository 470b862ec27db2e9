// Sends a picture as soon as it is chosen, unless it is too heavy to be worth the wait.
const input = document.querySelector("#picture");
const problem = document.querySelector("#problem");

input.addEventListener("change", () => {
  const [file] = input.files;
  if (!file) return;
  problem.hidden = file.size <= Number(input.dataset.most);
  if (problem.hidden) {
    input.labels[0].textContent = input.dataset.sending;
    input.form.submit();
  } else {
    problem.textContent = input.dataset.tooHeavy;
    input.value = "";
  }
});
