"DestinationRule `checkout` is for Service `checkout`":
  "DestinationRule `checkout` относится к Service `checkout`"
"Subsets `v1` and `v2` each select the Pods of that version":
  "Подмножества `v1` и `v2` выбирают поды своих версий"
"DestinationRule checkout has no subset named v1.":
  "В DestinationRule checkout нет подмножества с именем v1."
"Subset v1 has no labels, so it selects the Pods of both versions.":
  "У подмножества v1 нет меток, поэтому оно выбирает поды обеих версий."
"Subset v1 has the labels `{found}`. The Pods of that version are labelled `app=checkout` and `version=v1`.":
  "Метки подмножества v1: `{found}`. У подов этой версии метки `app=checkout` и `version=v1`."
"Subset v1 has the labels `{found}`, so it also selects the Pods of v2.":
  "Метки подмножества v1: `{found}`, поэтому оно выбирает и поды v2."
"DestinationRule checkout has no subset named v2.":
  "В DestinationRule checkout нет подмножества с именем v2."
"Subset v2 has no labels, so it selects the Pods of both versions.":
  "У подмножества v2 нет меток, поэтому оно выбирает поды обеих версий."
"Subset v2 has the labels `{found}`. The Pods of that version are labelled `app=checkout` and `version=v2`.":
  "Метки подмножества v2: `{found}`. У подов этой версии метки `app=checkout` и `version=v2`."
"Subset v2 has the labels `{found}`, so it also selects the Pods of v1.":
  "Метки подмножества v2: `{found}`, поэтому оно выбирает и поды v1."
"`vs-baseline.yaml` sends all requests to v1":
  "`vs-baseline.yaml` направляет весь трафик в v1"
"`vs-90-10.yaml` sends 90% of requests to v1 and 10% to v2":
  "`vs-90-10.yaml` направляет 90% запросов в v1 и 10% в v2"
"`vs-invalid.yaml` is rejected because of its weights":
  "`vs-invalid.yaml` отклоняется из-за весов"
"vs-invalid.yaml has no destination with subset v1.":
  "В vs-invalid.yaml нет получателя с подмножеством v1."
"vs-invalid.yaml has no destination with subset v2.":
  "В vs-invalid.yaml нет получателя с подмножеством v2."
"`rejected.txt` contains the error message":
  "В `rejected.txt` сохранён текст этого отказа"
"rejected.txt does not contain the error message of the policy. kubectl writes it to standard error.":
  "В rejected.txt нет текста отказа, выданного политикой. kubectl пишет его в стандартный поток ошибок."
"In `vs-header.yaml`, testers always reach v2":
  "В `vs-header.yaml` тестировщики всегда попадают в v2"
"All other requests are split 90/10":
  "Остальные запросы делятся 90/10"
"In `vs-mirror.yaml`, every reply comes from v1":
  "В `vs-mirror.yaml` все ответы приходят от v1"
"Every request is copied to v2":
  "Каждый запрос копируется в v2"
"Both subsets choose their Pod by `x-user-id`":
  "В обоих подмножествах под выбирается по `x-user-id`"
"In `vs-sticky.yaml`, new clients are split and then stay on their version":
  "В `vs-sticky.yaml` новые клиенты распределяются между версиями, а затем остаются на своей"
"`canary-plan.yaml` is a valid plan for this release, with at least two stages":
  "`canary-plan.yaml` — корректный план этого релиза, и в нём не меньше двух этапов"
"The plan has only one stage.":
  "В плане только один этап."
"A stage allows 100% errors, so errors can never make it fail.":
  "Этап, допускающий 100% ошибок, никогда из-за них не провалится."
"It rolls back to v1, and cleans up the old version":
  "План откатывает трафик на v1, а при очистке убирает старую версию"
"The cluster's VirtualService `checkout` splits 50/50":
  "VirtualService `checkout` в кластере делит трафик 50/50"
"Real requests succeed, and about half reach v2":
  "Реальные запросы успешны, и примерно половина попадает в v2"
"v2 answered {found} of the requests.":
  "Из всех запросов версия v2 обработала {found}."
"`mesh log` shows where each request went.":
  "`mesh log` показывает, куда попал каждый запрос."
