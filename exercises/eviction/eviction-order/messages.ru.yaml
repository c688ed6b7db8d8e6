"`order.txt` has the five Pods in the order of their eviction":
  "В `order.txt` пять подов перечислены в порядке вытеснения"
"Order":
  "Порядок"
"order.txt should name each of the five Pods once, and nothing else.":
  "В order.txt должны быть имена всех пяти подов, каждое по одному разу, и больше ничего."
"That is not the order. The kubelet does not sort by QoS class, or by use alone.":
  "Порядок неверный. kubelet не сортирует поды ни по классу QoS, ни по одному лишь потреблению."
"Only the priority and the resources of `payments` have changed":
  "В `payments` изменены только приоритет и ресурсы"
"PriorityClass `shop-critical` has the value ${{ priority }}, and is not the default":
  "PriorityClass `shop-critical` имеет значение ${{ priority }} и не является классом по умолчанию"
"The Pods of `payments` use that PriorityClass":
  "Подам `payments` назначен этот класс"
"Their memory limit is at least what they use, and at most 256Mi":
  "Их лимит памяти не меньше потребления и не больше 256Mi"
"The Pods of `payments` have no memory limit.":
  "У подов `payments` нет лимита памяти."
"The memory limit is {found}. The task allows at most 256Mi.":
  "Лимит памяти: {found}. По условию допустимо не больше 256Mi."
"The memory limit is {found}, which is less than the Pod uses. Compare it with `kubectl top pods`.":
  "Лимит памяти: {found}. Это меньше, чем потребляет под. Сравните с выводом `kubectl top pods`."
"The Pods keep running":
  "Они работают стабильно"
"Their QoS class is Guaranteed":
  "Они относятся к классу Guaranteed"
"Requests must equal limits, for both CPU and memory.":
  "Запросы должны быть равны лимитам и для CPU, и для памяти."
