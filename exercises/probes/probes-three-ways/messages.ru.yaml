"Pod `web-http` runs nginx":
  "В поде `web-http` работает nginx"
"It has an HTTP liveness probe for `/` on port 80, which can restart the container":
  "У пода есть liveness-проба по HTTP для `/` на порту 80, способная перезапустить контейнер"
"`restartPolicy` is `{found}`, so a container that fails its probe is killed and not restarted.":
  "`restartPolicy` равно `{found}`, поэтому контейнер, не прошедший пробу, будет убит и не перезапустится."
"It is Ready and keeps running":
  "Под находится в состоянии Ready и стабильно работает"
"The probe passes":
  "Проба действительно проходит"
"Pod `web-tcp` runs nginx":
  "В поде `web-tcp` работает nginx"
"It has a TCP readiness probe on port 80":
  "У пода есть readiness-проба по TCP на порту 80"
"Pod `worker-exec` runs busybox":
  "В поде `worker-exec` работает busybox"
"It has an exec liveness probe, which can restart the container":
  "У пода есть liveness-проба типа exec, способная перезапустить контейнер"
"The command `{found}` ends after a short sleep, and the container must keep running.":
  "Команда `{found}` завершается после короткой паузы, а контейнер должен продолжать работу."
"A container runs only while its command runs and its liveness probe passes.":
  "Контейнер живёт, только пока выполняется его команда; кроме того, должна проходить его liveness-проба."
"`/tmp/healthy` exists in it":
  "В контейнере есть файл `/tmp/healthy`"
"The command `{found}` deletes the file after a while.":
  "Команда `{found}` через некоторое время удаляет файл."
"The container's command must create the file and keep it.":
  "Команда контейнера должна создать файл и не удалять его."
"The probe passes while the file exists":
  "Проба проходит, пока файл существует"
"An exec probe runs one program directly, with no shell, so each word must be a separate list item.":
  "Проба exec запускает одну программу напрямую, без оболочки, поэтому каждое слово должно быть отдельным элементом списка."
"The container creates the file itself, and the probe fails when the file is deleted":
  "Контейнер сам создаёт файл, а когда файл удалён, проба не проходит"
"The probe's command must exit with a status other than 0 when `/tmp/healthy` is missing.":
  "Если файла `/tmp/healthy` нет, команда пробы должна завершаться с кодом, отличным от 0."
"An init container creates the file, and it does not run again when the container restarts.":
  "Файл создаёт init-контейнер, а он не запускается снова при перезапуске контейнера."
