"Deployment `${{ apps[0] }}` runs 2 replicas of `nginx:1.27`":
  "У Deployment `${{ apps[0] }}` работают 2 реплики с образом `nginx:1.27`"
"The Deployment's number of replicas is {found}. It must be 2. Change it with `kubectl scale deployment ${{ apps[0] }} --replicas=2`.":
  "Число реплик Deployment — {found}, а должно быть 2. Измените его командой `kubectl scale deployment ${{ apps[0] }} --replicas=2`."
"The Deployment has the image `{found}`. It must have `nginx:1.27`.":
  "У Deployment образ `{found}`, а нужен `nginx:1.27`."
"The faulty Pod is gone, and Deployment `${{ apps[1] }}` has replaced it":
  "Неисправного пода больше нет, и Deployment `${{ apps[1] }}` заменил его"
"The Pod that was marked with `state=faulty` still exists. Delete the Pod itself.":
  "Под, у которого была метка `state=faulty`, всё ещё существует. Удалите сам под."
"Deployment `${{ apps[1] }}` runs ${{ replicas }} replicas":
  "Число работающих реплик Deployment `${{ apps[1] }}` — ${{ replicas }}"
"The Deployment's number of replicas is {found}. It must be ${{ replicas }}.":
  "Число реплик Deployment — {found}, а должно быть ${{ replicas }}."
"Deployment `${{ apps[2] }}` runs `nginx:1.28`":
  "Deployment `${{ apps[2] }}` работает с образом `nginx:1.28`"
"The Deployment's Pod template has the image `{found}`. Use `kubectl set image` on the Deployment, with the container's name from the column `CONTAINERS` of `kubectl get deployments -o wide`.":
  "В шаблоне пода у Deployment образ `{found}`. Выполните `kubectl set image` для Deployment, указав имя контейнера из столбца `CONTAINERS` в выводе `kubectl get deployments -o wide`."
