def needs_no_stray_label(look):
    """A label that was put on a pod by hand goes when the pod does."""
    templates = [item["spec"]["template"]["metadata"]["labels"] for item in look.objects("deployments")]
    pods = [pod["metadata"].get("labels", {}) for pod in look.objects("pods")]

    def selects(subset, candidates):
        wanted = {"app": "checkout", **subset.get("labels", {})}
        return any(wanted.items() <= labels.items() for labels in candidates)

    for rule in look.objects("destinationrules"):
        for subset in rule["spec"].get("subsets", []):
            if selects(subset, pods) and not selects(subset, templates):
                return f"Subset {subset['name']} selects a pod by a label that no Deployment gives its pods."
    return None
