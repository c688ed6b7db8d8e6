"`api` still asks for 3 replicas":
  "У `api` по-прежнему задано 3 реплики"
"PodDisruptionBudget `api-pdb` exists":
  "PodDisruptionBudget `api-pdb` существует"
"It covers the pods of `api`, and no others":
  "Бюджет действует на поды `api` и только на них"
"The budget covers {found} pods, and `api` has 3. Compare its selector with the pods' labels.":
  "Подов, на которые действует бюджет: {found}, а у `api` их 3. Сравните селектор бюджета с метками подов."
"The budget also covers the pods of `reports`, so one of those could use up what is meant for `api`.":
  "Бюджет действует и на поды `reports`, так что один из них может израсходовать запас, предназначенный для `api`."
"It lets exactly one pod go at a time":
  "Бюджет позволяет убрать ровно один под за раз"
"The budget keeps {found} of the 3 pods up, which does not let exactly one go. Percentages round up.":
  "Бюджет требует сохранять {found} из 3 подов, а нужно, чтобы убрать можно было ровно один. Проценты округляются вверх."
"`worker-2` takes no new pods":
  "`worker-2` не принимает новые поды"
"Node worker-2 is not cordoned, so new pods can still be placed on it.":
  "Узел worker-2 не закрыт для планирования (cordon), поэтому на него всё ещё могут попадать новые поды."
"No pod is left on `worker-2`":
  "На `worker-2` не осталось подов"
"Pods still on worker-2: {found}. A cordon keeps new pods away, and moves none.":
  "Осталось подов на worker-2: {found}. Команда cordon закрывает узел для новых подов, но не переносит работающие."
"All of `api` is available":
  "Все реплики `api` доступны"
