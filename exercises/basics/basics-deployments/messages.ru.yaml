"Deployment `${{ apps[0] }}` runs 2 replicas of `nginx:1.27`":
  "У Deployment `${{ apps[0] }}` работают 2 реплики с образом `nginx:1.27`"
"The Deployment's number of replicas is {found}. It must be 2.":
  "Число реплик Deployment — {found}, а должно быть 2."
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
"The Deployment's Pod template has the image `{found}`. Change the image of the Deployment, and not of a Pod.":
  "В шаблоне пода у Deployment образ `{found}`. Измените образ у Deployment, а не у пода."
