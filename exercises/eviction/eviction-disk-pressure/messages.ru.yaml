"`evicted.txt` lists the failed pods, with their reason":
  "В `evicted.txt` перечислены упавшие поды с причинами"
"evicted.txt has no line with a failed pod of `cart` and its reason. STATUS is not the reason.":
  "В evicted.txt нет строки с упавшим подом `cart` и его причиной. STATUS — это не причина."
"evicted.txt has no line with a failed pod of `catalog` and its reason. STATUS is not the reason.":
  "В evicted.txt нет строки с упавшим подом `catalog` и его причиной. STATUS — это не причина."
"evicted.txt has no line with a failed pod of `reports` and its reason. STATUS is not the reason.":
  "В evicted.txt нет строки с упавшим подом `reports` и его причиной. STATUS — это не причина."
"evicted.txt also lists pods that have not failed.":
  "В evicted.txt попали и поды, которые не падали."
"`directory.txt` names the directory that is full":
  "В `directory.txt` указан переполненный каталог"
"Directory":
  "Каталог"
"`culprit.txt` names the Deployment that writes there":
  "В `culprit.txt` указан Deployment, который туда пишет"
"Deployment":
  "Deployment"
"The culprit runs the same command":
  "Виновник выполняет прежнюю команду"
"The container's command has been changed.":
  "Команда контейнера изменена."
"Its `/data` is an `emptyDir` of at most 64Mi, and it mounts nothing of the node's":
  "Его `/data` — том `emptyDir` размером не больше 64Mi, а с узла ничего не монтируется"
"The node is free of disk pressure":
  "На узле больше нет нехватки места на диске"
"Node worker-1 still has the disk-pressure taint. Is the data still on its disk?":
  "На узле worker-1 по-прежнему стоит taint disk-pressure. Может быть, данные всё ещё на диске?"
"The culprit runs, and stays up":
  "Виновник запущен и работает стабильно"
"If it still writes too much, it is evicted again.":
  "Если он по-прежнему пишет слишком много, его снова вытеснят."
"The other two run again":
  "Два других Deployment снова работают"
"Of the other two Deployments, the number with a Ready pod is {found}.":
  "Под в состоянии Ready есть у {found} из двух других Deployment."
"Deployment {1} still has a hostPath volume.":
  "У Deployment {1} по-прежнему есть том hostPath."
"Deployment {1} has no emptyDir mounted at /data.":
  "У Deployment {1} в /data не смонтирован том emptyDir."
"The emptyDir at /data needs a sizeLimit, of at most 64Mi.":
  "Тому emptyDir в /data нужен sizeLimit не больше 64Mi."
