// Sets and groups, in the order in which their members first come.
const distinct = (values) => [...new Set(values.filter(Boolean))];

function grouped(things, keyOf) {
  const groups = new Map();
  for (const each of things) {
    const key = keyOf(each);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(each);
  }
  return groups;
}
