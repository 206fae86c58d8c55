package sheet

import (
	"strconv"
	"strings"
	"sync"
)

// toLaTeX returns source that pdflatex sets as the given text, in any font
// encoding and with no package. It reports false if it knows none.
func toLaTeX(text string) (string, bool) {
	var source strings.Builder
	for _, char := range text {
		switch spelling, special := latexSpellings()[char]; {
		case special:
			source.WriteString(spelling)
		case ' ' < char && char <= '~':
			source.WriteRune(char)
		default:
			return "", false
		}
	}
	return source.String(), true
}

// LaTeX is like toLaTeX, but always succeeds. A character that it cannot set becomes its Go
// escape, so that different texts never look alike.
func LaTeX(text string) string {
	var source strings.Builder
	for _, char := range text {
		spelling, known := toLaTeX(string(char))
		if !known {
			spelling, _ = toLaTeX(strings.Trim(strconv.QuoteRuneToASCII(char), "'"))
		}
		if char == ' ' {
			spelling = " "
		}
		source.WriteString(spelling)
	}
	return source.String()
}

var latexSpellings = sync.OnceValue(func() map[rune]string {
	spellings := map[rune]string{
		' ': `\ `, '{': `$\{$`, '}': `$\}$`, '\\': `$\backslash$`,
		'%': `\%`, '#': `\#`, '&': `\&`, '_': `\_`,
		// These have no glyph in the text fonts of LaTeX's default encoding.
		'$': `{\ttfamily\char36}`, '"': `{\ttfamily\char34}`, '^': `{\ttfamily\char94}`, '~': `{\ttfamily\char126}`,
		'<': `$<$`, '>': `$>$`, '|': `$|$`,
		// Braces keep these from joining their neighbours in a ligature.
		'-': `-{}`, '`': "{}`{}", '\'': `'{}`, ',': `,{}`,
		'–': `--{}`, '—': `---{}`, '…': `\dots{}`, '−': `$-$`, '′': `$'$`, 'ο': `$o$`,
	}
	// LaTeX reads UTF-8, and can build these in any font encoding.
	for _, letter := range "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿĆćČčĚěĞğıŁłŃńŇňŐőŒœŘřŚśŞşŠšŮůŰűŹźŻżŽž“”‘’" {
		spellings[letter] = string(letter)
	}
	symbols := strings.FieldsSeq(`∃exists ∀forall ¬neg ∨vee ∧wedge →rightarrow ←leftarrow ↔leftrightarrow
		⇒Rightarrow ⇔Leftrightarrow ↦mapsto ↑uparrow ↓downarrow ×times ·cdot ⋯cdots ±pm ∗ast ≤leq ≥geq ≠neq
		≈approx ∝propto ≡equiv ∈in ⊂subset ⊆subseteq ∪cup ∩cap ∅emptyset ∞infty ⊕oplus ⊤top ⊥bot µmu
		αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho
		σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega
		ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega`)
	for symbol := range symbols {
		chars := []rune(symbol)
		spellings[chars[0]] = `$\` + string(chars[1:]) + `$`
	}
	for _, script := range []struct{ operator, small, plain string }{
		{"_", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₙ", "0123456789+-ijkn"},
		{"^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", "0123456789+-n"},
	} {
		for i, char := range []rune(script.small) {
			spellings[char] = "${}" + script.operator + `{\mathsf{` + script.plain[i:i+1] + "}}$"
		}
	}
	return spellings
})
