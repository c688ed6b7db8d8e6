"`evicted.txt` lists the failed Pods, with their reason":
  "В `evicted.txt` перечислены упавшие поды с причинами"
"evicted.txt has no line with the name of a failed Pod of `cart` and its `.status.reason`. The STATUS column is a different field.":
  "В evicted.txt нет строки с именем упавшего пода `cart` и его `.status.reason`. Столбец STATUS — это другое поле."
"evicted.txt has no line with the name of a failed Pod of `catalog` and its `.status.reason`. The STATUS column is a different field.":
  "В evicted.txt нет строки с именем упавшего пода `catalog` и его `.status.reason`. Столбец STATUS — это другое поле."
"evicted.txt has no line with the name of a failed Pod of `reports` and its `.status.reason`. The STATUS column is a different field.":
  "В evicted.txt нет строки с именем упавшего пода `reports` и его `.status.reason`. Столбец STATUS — это другое поле."
"Lines of evicted.txt that name a Pod and no reason for its failure: {found}. List only the failed Pods.":
  "Строк в evicted.txt, где назван под, но нет причины сбоя: {found}. Перечислите только упавшие поды."
"`directory.txt` names the directory that is full":
  "В `directory.txt` указан переполненный каталог"
"Directory":
  "Каталог"
"`culprit.txt` names the Deployment that writes there":
  "В `culprit.txt` указан Deployment, который туда пишет"
"Deployment":
  "Deployment"
"That Deployment has the same image and command":
  "У этого Deployment прежние образ и команда"
"The command of the container has been changed.":
  "Команда контейнера изменена."
"Its `/data` is a writable `emptyDir` of at most 64Mi, and it has no `hostPath` volume":
  "Его `/data` — доступный для записи том `emptyDir` размером не больше 64Mi, а томов `hostPath` нет"
"The Deployment still has a `hostPath` volume.":
  "У Deployment по-прежнему есть том `hostPath`."
"The container has no volume mounted at `/data`.":
  "У контейнера в `/data` не смонтирован том."
"The volume at `/data` is not an `emptyDir`.":
  "Том в `/data` — не `emptyDir`."
"The `emptyDir` at `/data` has no `sizeLimit`.":
  "У тома `emptyDir` в `/data` нет `sizeLimit`."
"`/data` is mounted read-only, so the application cannot write its log.":
  "`/data` смонтирован только для чтения, поэтому приложение не может писать лог."
"The node has no disk pressure":
  "На узле больше нет нехватки места на диске"
"Node worker-1 still has disk pressure. Is the data still on its disk?":
  "Узлу worker-1 по-прежнему не хватает места на диске. Может быть, данные всё ещё на диске?"
"Node worker-1 still has the disk-pressure taint.":
  "На узле worker-1 по-прежнему стоит taint disk-pressure."
"That Deployment no longer writes too much, and its Pod keeps running":
  "Этот Deployment больше не пишет слишком много, и его под работает стабильно"
"`LOG_LEVEL` is still `trace`, so the application still writes too much.":
  "`LOG_LEVEL` по-прежнему равен `trace`, поэтому приложение всё ещё пишет слишком много."
"The other two Deployments run again":
  "Два других Deployment снова работают"
"Ready Pods of `${{ apps[1] }}`: {found}. The Deployment must run again.":
  "Подов `${{ apps[1] }}` в состоянии Ready: {found}. Этот Deployment должен снова работать."
"Ready Pods of `${{ apps[2] }}`: {found}. The Deployment must run again.":
  "Подов `${{ apps[2] }}` в состоянии Ready: {found}. Этот Deployment должен снова работать."
"Lines of evicted.txt that name several Pods: {found}. Write one line for each Pod.":
  "Строк в evicted.txt, где названо несколько подов: {found}. Для каждого пода нужна своя строка."
"The `sizeLimit` is {found}. It must be at most 64Mi.":
  "`sizeLimit` равен {found}. Он должен быть не больше 64Mi."
"The `sizeLimit` is {found}, which is too small even for a short log. A number with no unit means bytes.":
  "`sizeLimit` равен {found}, а этого мало даже для короткого лога. Число без единицы означает байты."
