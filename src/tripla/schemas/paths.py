"""The path between two names in a dependency tree, in a form that paraphrases share.

"A bought B", "B was bought by A" and "A, which plans to buy B" all give `subj> buy <obj`.
"Acme's founder Ann" and "Ann is the founder of Acme" differ only in `<poss` and `<of`.
A role points from a word to its head, and `=` joins two words for one thing.
"""

from typing import NamedTuple

from tripla.schemas import trees as t
from tripla.schemas.anchored import DEEPEST, Anchored
from tripla.schemas.trees import COPULA, NOUN, OBJECT, OBLIQUE, SUBJECT, VERB, XCOMP

_ROLES = {OBJECT: "obj", t.POSSESSOR: "poss", t.COMPOUND: "mod", t.MODIFIER: "mod"}
_OF_NOUNS = (t.COMPOUND, t.MODIFIER, t.ADVERB, OBLIQUE)
_OF_VERBS = (t.COMPOUND, t.PARTICLE, t.ADVERB, OBJECT)

# A word, and the word whose place in the tree it takes: itself, or as a rule a first conjunct.
_Step = tuple[int, int]


class Path(NamedTuple):
    roles: list[str]  # one more than `tokens`
    tokens: list[int]  # between the ends
    passed: list[int]  # copulas and other governors that were left out


def turned(role: str) -> str:
    """The same step, taken from its other side."""
    return role[1:] + ">" if role[0] == "<" else "<" + role[:-1] if role[-1] == ">" else role


class Syntax(Anchored):
    """Reads the paths in one sentence's tree."""

    def path(self, first: int, second: int, deepest: int = 2 * DEEPEST) -> Path | None:
        """Between two of `ends`, by number. None unless at most `deepest` arcs join them."""
        one, other = self._chains[first], self._chains[second]
        for depth, top in enumerate(one):  # noqa: B007 (the loop looks for both)
            if top in other:
                break
        else:
            return self._guessed(first, second)
        if depth + other.index(top) > deepest:
            return None
        passed: list[int] = []
        left, right = (
            self._steps(one[:depth], passed),
            self._steps(other[: other.index(top)], passed),
        )
        for side, rest in ((left, right), (right, left)):
            if side and rest and self._shares(side[-1], rest[-1][1]):
                if self.functions[side[-1][1]] not in (t.CONJUNCT, t.ADVERBIAL):
                    passed.append(top)
                top = side.pop()[0]
                break
        if not left and not right:
            return None
        steps = left + right
        listed = len(steps) == 1 and self.functions[steps[0][1]] == t.CONJUNCT
        if (
            listed
            and self.functions[top] == SUBJECT
            and self.child(self.heads[top], OBJECT) is None
        ):
            return Path(["both>", "<both"], [self.heads[top]], [])  # "Ann and Tom married"
        tokens = [token for token, _ in left] + [top] + [token for token, _ in reversed(right)]
        roles = [self._role(step, tokens[i + 1]) for i, step in enumerate(left)]
        for i, step in enumerate(reversed(right), len(left)):
            roles.append(turned(self._role(step, tokens[i])))
        return self._without_descriptions(roles, tokens[1:-1], passed)

    def _guessed(self, first: int, second: int) -> Path | None:
        """Where the tree is in pieces, a comma or a preposition still joins two near names."""
        gap = self.forms[self.ends[first].after : self.ends[second].first]
        marker = self.marker((self.anchors[second],) * 2)
        if gap[:1] == [","] and len(gap) <= (5 if marker else 1):
            return Path([f"<{marker}" if marker else "="], [], [])
        return None

    def _steps(self, chain: list[int], passed: list[int]) -> list[_Step]:
        steps: list[_Step] = []
        for token in chain:
            if steps and self._stands_in(steps[-1]):
                if self.functions[steps[-1][1]] != t.CONJUNCT:
                    passed.append(token)
                steps[-1] = steps[-1][0], token
            else:
                steps.append((token, token))
        return steps

    def _stands_in(self, step: _Step) -> bool:
        """Whether a word has the subject of its head, or its head's place in a list."""
        token, place = step
        function, head = self.functions[place], self.heads[place]
        if function == t.CONJUNCT:
            if self.kinds[place] >= VERB:
                return self.child(place, SUBJECT) is None
            # In "Ann, the founder, and Tom", Tom is no founder, nor a second name for Ann.
            return self.functions[head] != t.APPOSITION or (
                (head in self.labels) == (token in self.labels)
            )
        if function == OBJECT:
            return self.kinds[head] == COPULA and self.kinds[token] == NOUN
        return self._describes(step) and self.child(head, OBJECT) is None

    def _describes(self, step: _Step) -> bool:
        """An open complement: plans [to buy], became [mayor], served [as mayor]."""
        function = self.functions[step[1]]
        if function == OBLIQUE and self.kinds[self.heads[step[1]]] >= VERB:
            return self.marker(step) in self.language.relations.capacity
        return function == XCOMP

    def _shares(self, step: _Step, other: int) -> bool:
        """Whether `other`, which hangs from the same head as a word, belongs to that word too."""
        token, place = step
        function, its = self.functions[place], self.functions[other]
        if its == SUBJECT:
            free = function == t.ADVERBIAL and self.child(place, SUBJECT) is None
            return (free and token not in self.labels) or self._stands_in(step)
        if its == OBJECT:
            return self.kinds[token] == NOUN and self._describes(step)
        head = self.heads[place]
        if function == t.CONJUNCT and self.kinds[token] == NOUN:
            alike = (head in self.labels) == (token in self.labels)
            has_own = any(
                its in (t.APPOSITION, OBLIQUE) or own in self.labels or self.kinds[own] >= VERB
                for own in self.children[token]
                if self.functions[own] == its
            )
            return alike and not has_own and not head < other < place
        return False

    def _role(self, step: _Step, head: int) -> str:
        token, place = step
        function, kind, over = self.functions[place], self.kinds[token], self.kinds[head]
        if function == SUBJECT:
            return "=" if over == NOUN else "obj>" if over in (t.PASSIVE, t.ADJECTIVE) else "subj>"
        if function in (OBLIQUE, t.AGENT):
            marker = self.marker(step)
            by = marker in self.language.relations.agent and over in (t.PASSIVE, t.ADJECTIVE)
            return "subj>" if by else f"{marker or 'mod'}>"
        if (
            function == t.APPOSITION
            and token in self.labels
            and (own := self.marker((token, token)))
        ):
            return f"{own}>"  # Ann Moss, 50, of Leeds
        if function == t.APPOSITION or (function == OBJECT and over == NOUN):
            return "="
        if function == t.RELATIVE or (kind > NOUN and function in (t.MODIFIER, t.COMPOUND)):
            return "=" if kind == NOUN else "<" + self._gap_in(step)
        if function == t.COMPOUND and token not in self.labels and head in self.labels:
            return "="
        if function == t.COMPOUND and token > head and head not in self.labels:
            return "="
        return (_ROLES.get(function) or t.FUNCTIONS[function]) + ">"

    def _gap_in(self, step: _Step) -> str:
        """What a noun is to the relative clause or participle that describes it."""
        subject = self.child(step[1], SUBJECT)
        relatives = self.language.syntax.relative
        for child in self.children[step[1]]:
            if self.forms[child] in relatives and self.functions[child] in (OBLIQUE, t.ADVERB):
                return self.marker((child, child)) or self.forms[child]
        active = self.kinds[step[0]] in (VERB, COPULA)
        return "subj" if active and (subject is None or self.forms[subject] in relatives) else "obj"

    def _without_descriptions(self, roles: list[str], tokens: list[int], passed: list[int]) -> Path:
        """ "Bought [the firm] Acme" and "Acme, [a firm] based in Leeds" need no firm."""
        at = 0
        while at < len(tokens) and "=" in roles:
            before, after = roles[at], roles[at + 1]
            if before == "=" and after[-1] in ">=":
                del roles[at], tokens[at]
            elif after == "=" and before[0] == "<":
                del roles[at + 1], tokens[at]
            elif "=" in (before, after) and self._is_one_of(tokens[at], before + after):
                roles[at : at + 2] = ["="]
                del tokens[at]
            else:
                at += 1
        return Path(roles, tokens, passed)

    def _is_one_of(self, token: int, roles: str) -> bool:
        """As in "Ann is [one] of the founders"."""
        counts = self.kinds[token] == t.OTHER or self.labels.get(token) == "VALUE"
        return counts and roles.strip("=<>") in self.language.syntax.genitive

    def child(self, token: int, function: int) -> int | None:
        for child in self.children[token]:
            if self.functions[child] == function:
                return child
        return None

    def marker(self, step: _Step) -> str:
        """The preposition of a word, or of the list that it is in."""
        for token in step:
            if (child := self.child(token, t.MARKER)) is not None:
                form = self.forms[child]
                return self.language.contractions.get(form, (form,))[0]
        return ""

    def lemma(self, token: int) -> str:
        """Of the longest part, if the word has hyphens. A name gives its label."""
        if token in self.labels:
            return self.labels[token]
        form, kind = self.forms[token], self.kinds[token]
        if "-" in form:
            parts = form.split("-")
            form = parts[0] if kind >= VERB else max(reversed(parts), key=len)
        upos = "VERB" if kind >= VERB else "ADJ" if kind == t.ADJECTIVE else "NOUN"
        return self.language.lemmas.lemma(form, upos) or "-"

    def qualifiers(self, token: int) -> list[str]:
        """[Vice] president, head of [sales], took [over], has its [headquarters] in."""
        wanted = _OF_NOUNS if self.kinds[token] == NOUN else _OF_VERBS
        found = [
            self.forms[child]
            for child in self.children[token]
            if self.functions[child] in wanted
            and child not in self.labels
            and self.forms[child] != "-"
        ]
        if "-" in (form := self.forms[token]) and token not in self.labels:
            found += form.split("-")
        return found

    def partners(self, token: int) -> list[int]:
        """Words listed with this one that have no complement of their own: [founder and] CEO."""
        first = self.heads[token] if self.functions[token] == t.CONJUNCT else token
        listed = [first, *(c for c in self.children[first] if self.functions[c] == t.CONJUNCT)]
        return [
            word
            for word in listed
            if word != token
            and word not in self.labels
            and self.kinds[word] == self.kinds[token]
            and not any(
                self.functions[child] in (OBJECT, OBLIQUE, t.AGENT)
                or (word != first and (child in self.labels or self.functions[child] == SUBJECT))
                for child in self.children[word]
            )
        ]
