"`order.txt` has the five pods in the order of their eviction":
  "В `order.txt` пять подов перечислены в порядке вытеснения"
"Order":
  "Порядок"
"order.txt should name each of the five pods once, and nothing else.":
  "В order.txt должны быть имена всех пяти подов, каждое по одному разу, и больше ничего."
"That is not the order. The kubelet does not sort by QoS class, or by use alone.":
  "Порядок неверный. kubelet не сортирует поды ни по классу QoS, ни по одному лишь потреблению."
"`payments` does the same work":
  "`payments` выполняет прежнюю работу"
"PriorityClass `shop-critical` has its value, and is not the default":
  "PriorityClass `shop-critical` имеет нужное значение и не является классом по умолчанию"
"The pods of `payments` have that class":
  "Подам `payments` назначен этот класс"
"They have no less memory than they use, and no more than 256Mi":
  "Им выделено не меньше памяти, чем они потребляют, и не больше 256Mi"
"They stay up":
  "Они работают стабильно"
"They are Guaranteed":
  "Они относятся к классу Guaranteed"
"CPU counts too.":
  "CPU тоже учитывается."
