"`api` still has 3 replicas, and both Deployments are unchanged":
  "У `api` по-прежнему 3 реплики, и оба Deployment не изменены"
"PodDisruptionBudget `api-pdb` exists":
  "PodDisruptionBudget `api-pdb` существует"
"It selects the Pods of `api`, and no others":
  "Бюджет действует на поды `api` и только на них"
"The selector `{found}` does not select every Pod that `api` creates, now and in later rollouts.":
  "Селектор `{found}` выбирает не все поды, которые `api` создаёт сейчас и при будущих развёртываниях."
"The selector `{found}` also selects the Pods of `reports`. It must select only those of `api`.":
  "Селектор `{found}` выбирает и поды `reports`. Он должен выбирать только поды `api`."
"It allows exactly one eviction at a time":
  "Бюджет позволяет убрать ровно один под за раз"
"The budget keeps {found} of the 3 Pods available. To allow exactly one eviction, it must keep 2. Percentages are rounded up.":
  "Бюджет требует сохранять {found} из 3 подов. Чтобы разрешить ровно одно вытеснение, он должен сохранять 2. Проценты округляются вверх."
"Another budget also selects the Pods of `api`. A Pod with two budgets cannot be evicted at all.":
  "Поды `api` выбирает ещё один бюджет. Под с двумя бюджетами вытеснить вообще нельзя."
"`worker-2` takes no new pods":
  "`worker-2` не принимает новые поды"
"Node worker-2 is not cordoned, so new Pods can still be scheduled on it.":
  "Узел worker-2 не закрыт для планирования (cordon), поэтому на него всё ещё могут попадать новые поды."
"No Pod is left on `worker-2`":
  "На `worker-2` не осталось подов"
"Pods still on worker-2: {found}. A cordon stops new Pods from being scheduled, but does not move running ones.":
  "Осталось подов на worker-2: {found}. Команда cordon закрывает узел для новых подов, но не переносит работающие."
"All Pods of `api` are Ready":
  "Все поды `api` в состоянии Ready"
