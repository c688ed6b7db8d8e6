"`app.yaml` describes Deployment `${{ app }}`, with the replicas, the image and the variable":
  "`app.yaml` описывает Deployment `${{ app }}` с нужными числом реплик, образом и переменной"
"In the file, the number of replicas is {found}. It must be 2.":
  "В файле число реплик — {found}, а должно быть 2."
"In the file, the container's variable `SHOP_CITY` is `{found}`. It must be `${{ city }}`.":
  "В файле значение переменной контейнера `SHOP_CITY` — `{found}`, а должно быть `${{ city }}`."
"The file has been applied, and the Pods are running":
  "Файл применён, и поды работают"
"Service `${{ app }}` sends requests on port 80 to the new Pods":
  "Service `${{ app }}` направляет запросы с порта 80 новым подам"
"The Service's target port must be the port that the application names in its log.":
  "Целевым портом Service должен быть порт, который приложение называет в своём логе."
"The Service does not have port 80. Delete it, and create it again with `--port=80`.":
  "У Service нет порта 80. Удалите его и создайте заново с `--port=80`."
"The other application in that namespace is still running":
  "Другое приложение в том пространстве имён по-прежнему работает"
"Deployment `calendar` in namespace `${{ old }}` has been deleted or stopped. Press Reset to start again.":
  "Deployment `calendar` в пространстве имён `${{ old }}` удалён или остановлен. Нажмите «Сбросить», чтобы начать заново."
"The old Pods are gone, and do not come back":
  "Старых подов нет, и они не появляются снова"
"A Deployment still runs the old version. It replaces each Pod that you delete.":
  "Старую версию всё ещё запускает Deployment. Он заменяет каждый под, который вы удаляете."
"Namespace `${{ old }}` still has a Pod with the label `app=${{ app }}`.":
  "В пространстве имён `${{ old }}` всё ещё есть под с меткой `app=${{ app }}`."
