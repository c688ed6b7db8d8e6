"You found the Pod with `app=${{ apps[0] }}` and `env=prod`":
  "Вы нашли под с метками `app=${{ apps[0] }}` и `env=prod`"
"Give the name of the one Pod that has both labels. Put both in one selector, with a comma between them.":
  "Укажите имя единственного пода, у которого есть обе метки. Перечислите их в одном селекторе через запятую."
"Name of the Pod":
  "Имя пода"
"Pod `${{ pods[1] }}` has `team=${{ team }}` and `env=prod`, and still has its label `app`":
  "У пода `${{ pods[1] }}` есть `team=${{ team }}` и `env=prod`, а метка `app` сохранилась"
"Its label `team` is `{found}`. It must be `${{ team }}`.":
  "Значение его метки `team` — `{found}`, а должно быть `${{ team }}`."
"Its label `env` is `{found}`. It must be `prod`. To change a label, add `--overwrite`.":
  "Значение его метки `env` — `{found}`, а должно быть `prod`. Чтобы изменить метку, добавьте `--overwrite`."
"Its label `app` is `{found}`. It was `${{ apps[1] }}`.":
  "Значение его метки `app` — `{found}`, а было `${{ apps[1] }}`."
"The Pods in production still exist":
  "Поды в продакшене по-прежнему существуют"
"Pod `${{ pods[0] }}` had `env=prod`, and it has been deleted. Press Reset to start again.":
  "У пода `${{ pods[0] }}` была метка `env=prod`, но он удалён. Нажмите «Сбросить», чтобы начать заново."
"Pod `${{ pods[2] }}` had `env=prod`, and it has been deleted. Press Reset to start again.":
  "У пода `${{ pods[2] }}` была метка `env=prod`, но он удалён. Нажмите «Сбросить», чтобы начать заново."
"Pod `${{ pods[1] }}` was moving to production, and it has been deleted. Press Reset to start again.":
  "Под `${{ pods[1] }}` переводили в продакшен, но он удалён. Нажмите «Сбросить», чтобы начать заново."
"The two test Pods have been deleted":
  "Оба тестовых пода удалены"
"The test Pod `${{ pods[3] }}` still exists.":
  "Тестовый под `${{ pods[3] }}` всё ещё существует."
"The test Pod `${{ pods[4] }}` still exists.":
  "Тестовый под `${{ pods[4] }}` всё ещё существует."
