// All that the page shows or says: its text, its labels and its title. Commands and users' files are left out.
() => {
  const found = [document.title];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement.closest("noscript, code, textarea")) found.push(texts.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "alt"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
  }
  return found.join("\n");
};
