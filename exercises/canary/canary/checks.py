def subsets_select_their_pods(look):
    rule = next(item for item in look.objects("destinationrules") if item["metadata"]["name"] == "checkout")
    subsets = {subset["name"]: subset.get("labels", {}) for subset in rule["spec"].get("subsets", [])}
    pods = [
        pod["metadata"].get("labels", {}) for pod in look.objects("pods") if "deletionTimestamp" not in pod["metadata"]
    ]
    for name in ("v1", "v2"):
        if name not in subsets:
            return f"DestinationRule checkout has no subset named {name}."
        chosen = [
            labels for labels in pods if labels.get("app") == "checkout" and subsets[name].items() <= labels.items()
        ]
        if not chosen:
            return f"Subset {name} selects no pod. Compare its labels with `kubectl get pods --show-labels`."
        if any(labels.get("version") != name for labels in chosen):
            return f"Subset {name} also selects pods of another version. Its name chooses nothing; its labels do."
    return None
