// This page stands in at another's address, and an installed app has no button to reload it.

const reload = (): void => location.reload();
document.getElementById('retry')?.addEventListener('click', reload);
addEventListener('online', reload);
