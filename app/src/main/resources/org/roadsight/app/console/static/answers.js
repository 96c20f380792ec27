/** The main button says "Amend" once the answer differs from the one that was proposed. */

document.addEventListener("input", ({ target }) => {
  const label = document.querySelector(".accept span");
  if (label && target instanceof HTMLTextAreaElement && target.name === "answer") {
    label.textContent = target.value === target.defaultValue ? "Accept" : "Amend";
  }
});
