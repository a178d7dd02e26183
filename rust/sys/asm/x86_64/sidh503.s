	.att_syntax
	.text
	.p2align	5
	.global	sidh503_quotient4
	.global	sidh503_quotient3
	.global	sidh503_map4
	.global	sidh503_map3
	.global	sidh503_add_point
	.global	sidh503_triple
	.global	sidh503_double
	.global	sidh503_power_step
	.global	sidh503_swap
	.global	sidh503_is_zero
	.global	sidh503_canonical
	.global	sidh503_square
	.global	sidh503_multiply
	.global	sidh503_subtract
	.global	sidh503_add
	.type	sidh503_quotient4, %function
sidh503_quotient4:
	movq	%rsp, %rax
	leaq	-352(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r14, 296(%rsp)
	movq	%r13, 304(%rsp)
	movq	%r12, 312(%rsp)
	movq	%rbp, 320(%rsp)
	movq	%rbx, 328(%rsp)
	movq	%rax, 336(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 256(%rsp)
	movq	%rsi, 264(%rsp)
	movq	%rdx, 272(%rsp)
	movq	%rcx, 280(%rsp)
	movq	%r8, 288(%rsp)
	movq	%rsp, %rdi
	movq	256(%rsp), %rcx
	movq	256(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_quotient4$8:
	leaq	128(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_quotient4$7:
	leaq	264(%rsp), %rsp
	movq	280(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_quotient4$6:
	leaq	264(%rsp), %rsp
	movq	%rcx, 280(%rsp)
	movq	%rsp, %rdi
	movq	264(%rsp), %rcx
	movq	264(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_quotient4$5:
	movq	272(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_quotient4$4:
	leaq	264(%rsp), %rsp
	movq	%rcx, 272(%rsp)
	movq	288(%rsp), %rdi
	movq	272(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_quotient4$3:
	leaq	264(%rsp), %rsp
	movq	%rcx, 288(%rsp)
	movq	%rsp, %rdi
	movq	256(%rsp), %rcx
	movq	264(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_quotient4$2:
	leaq	128(%rsp), %rdi
	movq	256(%rsp), %rcx
	movq	264(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_quotient4$1:
	movq	256(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %r9
	adcq	16(%rax), %rsi
	adcq	24(%rax), %rdx
	adcq	32(%rax), %r8
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %r9
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %rdx
	cmovnb	32(%rax), %r8
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	64(%rax), %rcx
	adcq	72(%rax), %r9
	adcq	80(%rax), %rsi
	adcq	88(%rax), %rdx
	adcq	96(%rax), %r8
	adcq	104(%rax), %r10
	adcq	112(%rax), %r11
	adcq	120(%rax), %rbx
	cmovnb	64(%rax), %rcx
	cmovnb	72(%rax), %r9
	cmovnb	80(%rax), %rsi
	cmovnb	88(%rax), %rdx
	cmovnb	96(%rax), %r8
	cmovnb	104(%rax), %r10
	cmovnb	112(%rax), %r11
	cmovnb	120(%rax), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rdx, 88(%rdi)
	movq	%r8, 96(%rdi)
	movq	%r10, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	%rdi, 256(%rsp)
	movq	264(%rsp), %rdi
	leaq	128(%rsp), %rax
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %r9
	adcq	16(%rax), %rsi
	adcq	24(%rax), %rdx
	adcq	32(%rax), %r8
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %r9
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %rdx
	cmovnb	32(%rax), %r8
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	64(%rax), %rcx
	adcq	72(%rax), %r9
	adcq	80(%rax), %rsi
	adcq	88(%rax), %rdx
	adcq	96(%rax), %r8
	adcq	104(%rax), %r10
	adcq	112(%rax), %r11
	adcq	120(%rax), %rbx
	cmovnb	64(%rax), %rcx
	cmovnb	72(%rax), %r9
	cmovnb	80(%rax), %rsi
	cmovnb	88(%rax), %rdx
	cmovnb	96(%rax), %r8
	cmovnb	104(%rax), %r10
	cmovnb	112(%rax), %r11
	cmovnb	120(%rax), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rdx, 88(%rdi)
	movq	%r8, 96(%rdi)
	movq	%r10, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	%rdi, 264(%rsp)
	movq	296(%rsp), %r14
	movq	304(%rsp), %r13
	movq	312(%rsp), %r12
	movq	320(%rsp), %rbp
	movq	328(%rsp), %rbx
	movq	336(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$672, %rsp
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_quotient3, %function
sidh503_quotient3:
	movq	%rsp, %rax
	leaq	-736(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r14, 672(%rsp)
	movq	%r13, 680(%rsp)
	movq	%r12, 688(%rsp)
	movq	%rbp, 696(%rsp)
	movq	%rbx, 704(%rsp)
	movq	%rax, 712(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 384(%rsp)
	movq	%rsi, 392(%rsp)
	movq	%rdx, 400(%rsp)
	movq	%rcx, 408(%rsp)
	movq	%rsp, %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_quotient3$11:
	leaq	128(%rsp), %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_quotient3$10:
	leaq	256(%rsp), %rdi
	movq	384(%rsp), %rcx
	movq	384(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_quotient3$9:
	movq	384(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %r9
	adcq	16(%rax), %rsi
	adcq	24(%rax), %rdx
	adcq	32(%rax), %r8
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %r9
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %rdx
	cmovnb	32(%rax), %r8
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	64(%rax), %rcx
	adcq	72(%rax), %r9
	adcq	80(%rax), %rsi
	adcq	88(%rax), %rdx
	adcq	96(%rax), %r8
	adcq	104(%rax), %r10
	adcq	112(%rax), %r11
	adcq	120(%rax), %rbx
	cmovnb	64(%rax), %rcx
	cmovnb	72(%rax), %r9
	cmovnb	80(%rax), %rsi
	cmovnb	88(%rax), %rdx
	cmovnb	96(%rax), %r8
	cmovnb	104(%rax), %r10
	cmovnb	112(%rax), %r11
	cmovnb	120(%rax), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rdx, 88(%rdi)
	movq	%r8, 96(%rdi)
	movq	%r10, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	%rdi, 384(%rsp)
	movq	392(%rsp), %rdi
	leaq	128(%rsp), %rax
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %r9
	adcq	16(%rax), %rsi
	adcq	24(%rax), %rdx
	adcq	32(%rax), %r8
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %r9
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %rdx
	cmovnb	32(%rax), %r8
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	64(%rax), %rcx
	adcq	72(%rax), %r9
	adcq	80(%rax), %rsi
	adcq	88(%rax), %rdx
	adcq	96(%rax), %r8
	adcq	104(%rax), %r10
	adcq	112(%rax), %r11
	adcq	120(%rax), %rbx
	cmovnb	64(%rax), %rcx
	cmovnb	72(%rax), %r9
	cmovnb	80(%rax), %rsi
	cmovnb	88(%rax), %rdx
	cmovnb	96(%rax), %r8
	cmovnb	104(%rax), %r10
	cmovnb	112(%rax), %r11
	cmovnb	120(%rax), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rdx, 88(%rdi)
	movq	%r8, 96(%rdi)
	movq	%r10, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	%rdi, 392(%rsp)
	movq	%rsp, %rdi
	leaq	256(%rsp), %rcx
	movq	384(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_quotient3$8:
	leaq	416(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_quotient3$7:
	leaq	264(%rsp), %rsp
	leaq	544(%rsp), %rdi
	leaq	416(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_quotient3$6:
	leaq	400(%rsp), %rsp
	movq	400(%rsp), %rdi
	movq	392(%rsp), %rsi
	leaq	544(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_quotient3$5:
	leaq	400(%rsp), %rsp
	movq	%rcx, 400(%rsp)
	leaq	128(%rsp), %rdi
	leaq	256(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_quotient3$4:
	leaq	416(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_quotient3$3:
	leaq	264(%rsp), %rsp
	leaq	544(%rsp), %rdi
	leaq	416(%rsp), %rsi
	leaq	128(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_quotient3$2:
	leaq	400(%rsp), %rsp
	movq	408(%rsp), %rdi
	movq	384(%rsp), %rsi
	leaq	544(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_quotient3$1:
	leaq	400(%rsp), %rsp
	movq	%rcx, 408(%rsp)
	movq	672(%rsp), %r14
	movq	680(%rsp), %r13
	movq	688(%rsp), %r12
	movq	696(%rsp), %rbp
	movq	704(%rsp), %rbx
	movq	712(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1184, %rsp
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_map4, %function
sidh503_map4:
	movq	%rsp, %rax
	leaq	-864(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r14, 808(%rsp)
	movq	%r13, 816(%rsp)
	movq	%r12, 824(%rsp)
	movq	%rbp, 832(%rsp)
	movq	%rbx, 840(%rsp)
	movq	%rax, 848(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 512(%rsp)
	movq	%rsi, 520(%rsp)
	movq	%rdx, 528(%rsp)
	movq	%rcx, 536(%rsp)
	movq	%r8, 544(%rsp)
	movq	%rsp, %rdi
	movq	512(%rsp), %rcx
	movq	520(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_map4$14:
	leaq	128(%rsp), %rdi
	movq	512(%rsp), %rcx
	movq	520(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_map4$13:
	leaq	552(%rsp), %rdi
	movq	%rsp, %rsi
	movq	536(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map4$12:
	leaq	400(%rsp), %rsp
	leaq	680(%rsp), %rdi
	leaq	128(%rsp), %rsi
	movq	528(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map4$11:
	leaq	400(%rsp), %rsp
	leaq	256(%rsp), %rdi
	leaq	552(%rsp), %rcx
	leaq	680(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_map4$10:
	leaq	384(%rsp), %rdi
	leaq	552(%rsp), %rcx
	leaq	680(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_map4$9:
	leaq	552(%rsp), %rdi
	leaq	256(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_map4$8:
	leaq	264(%rsp), %rsp
	leaq	680(%rsp), %rdi
	leaq	384(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_map4$7:
	leaq	264(%rsp), %rsp
	leaq	384(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	128(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map4$6:
	leaq	400(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	384(%rsp), %rsi
	movq	544(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map4$5:
	leaq	400(%rsp), %rsp
	leaq	384(%rsp), %rdi
	leaq	552(%rsp), %rcx
	movq	%rsp, %rdx
	call	Lsum_of$1
Lsidh503_map4$4:
	leaq	128(%rsp), %rdi
	leaq	680(%rsp), %rcx
	movq	%rsp, %rdx
	call	Ldifference_of$1
Lsidh503_map4$3:
	movq	512(%rsp), %rdi
	leaq	384(%rsp), %rsi
	leaq	552(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map4$2:
	leaq	400(%rsp), %rsp
	movq	%rcx, 512(%rsp)
	movq	520(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	680(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map4$1:
	leaq	400(%rsp), %rsp
	movq	%rcx, 520(%rsp)
	movq	808(%rsp), %r14
	movq	816(%rsp), %r13
	movq	824(%rsp), %r12
	movq	832(%rsp), %rbp
	movq	840(%rsp), %rbx
	movq	848(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1312, %rsp
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_map3, %function
sidh503_map3:
	movq	%rsp, %rax
	leaq	-608(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r14, 544(%rsp)
	movq	%r13, 552(%rsp)
	movq	%r12, 560(%rsp)
	movq	%rbp, 568(%rsp)
	movq	%rbx, 576(%rsp)
	movq	%rax, 584(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 384(%rsp)
	movq	%rsi, 392(%rsp)
	movq	%rdx, 400(%rsp)
	movq	%rcx, 408(%rsp)
	movq	%rsp, %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_map3$10:
	leaq	128(%rsp), %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_map3$9:
	leaq	416(%rsp), %rdi
	movq	%rsp, %rsi
	movq	408(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map3$8:
	leaq	400(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	128(%rsp), %rsi
	movq	400(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map3$7:
	leaq	400(%rsp), %rsp
	leaq	128(%rsp), %rdi
	leaq	416(%rsp), %rcx
	movq	%rsp, %rdx
	call	Lsum_of$1
Lsidh503_map3$6:
	leaq	256(%rsp), %rdi
	leaq	416(%rsp), %rcx
	movq	%rsp, %rdx
	call	Ldifference_of$1
Lsidh503_map3$5:
	leaq	416(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_map3$4:
	leaq	264(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	256(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_map3$3:
	leaq	264(%rsp), %rsp
	movq	384(%rsp), %rcx
	movq	(%rcx), %rax
	movq	%rax, 256(%rsp)
	movq	8(%rcx), %rax
	movq	%rax, 264(%rsp)
	movq	16(%rcx), %rax
	movq	%rax, 272(%rsp)
	movq	24(%rcx), %rax
	movq	%rax, 280(%rsp)
	movq	32(%rcx), %rax
	movq	%rax, 288(%rsp)
	movq	40(%rcx), %rax
	movq	%rax, 296(%rsp)
	movq	48(%rcx), %rax
	movq	%rax, 304(%rsp)
	movq	56(%rcx), %rax
	movq	%rax, 312(%rsp)
	movq	64(%rcx), %rax
	movq	%rax, 320(%rsp)
	movq	72(%rcx), %rax
	movq	%rax, 328(%rsp)
	movq	80(%rcx), %rax
	movq	%rax, 336(%rsp)
	movq	88(%rcx), %rax
	movq	%rax, 344(%rsp)
	movq	96(%rcx), %rax
	movq	%rax, 352(%rsp)
	movq	104(%rcx), %rax
	movq	%rax, 360(%rsp)
	movq	112(%rcx), %rax
	movq	%rax, 368(%rsp)
	movq	120(%rcx), %rax
	movq	%rax, 376(%rsp)
	movq	392(%rsp), %rcx
	movq	(%rcx), %rax
	movq	%rax, 128(%rsp)
	movq	8(%rcx), %rax
	movq	%rax, 136(%rsp)
	movq	16(%rcx), %rax
	movq	%rax, 144(%rsp)
	movq	24(%rcx), %rax
	movq	%rax, 152(%rsp)
	movq	32(%rcx), %rax
	movq	%rax, 160(%rsp)
	movq	40(%rcx), %rax
	movq	%rax, 168(%rsp)
	movq	48(%rcx), %rax
	movq	%rax, 176(%rsp)
	movq	56(%rcx), %rax
	movq	%rax, 184(%rsp)
	movq	64(%rcx), %rax
	movq	%rax, 192(%rsp)
	movq	72(%rcx), %rax
	movq	%rax, 200(%rsp)
	movq	80(%rcx), %rax
	movq	%rax, 208(%rsp)
	movq	88(%rcx), %rax
	movq	%rax, 216(%rsp)
	movq	96(%rcx), %rax
	movq	%rax, 224(%rsp)
	movq	104(%rcx), %rax
	movq	%rax, 232(%rsp)
	movq	112(%rcx), %rax
	movq	%rax, 240(%rsp)
	movq	120(%rcx), %rax
	movq	%rax, 248(%rsp)
	movq	384(%rsp), %rdi
	leaq	256(%rsp), %rsi
	leaq	416(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map3$2:
	leaq	400(%rsp), %rsp
	movq	%rcx, 384(%rsp)
	movq	392(%rsp), %rdi
	leaq	128(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_map3$1:
	leaq	400(%rsp), %rsp
	movq	%rcx, 392(%rsp)
	movq	544(%rsp), %r14
	movq	552(%rsp), %r13
	movq	560(%rsp), %r12
	movq	568(%rsp), %rbp
	movq	576(%rsp), %rbx
	movq	584(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1056, %rsp
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_add_point, %function
sidh503_add_point:
	movq	%rsp, %rax
	leaq	-736(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r14, 688(%rsp)
	movq	%r13, 696(%rsp)
	movq	%r12, 704(%rsp)
	movq	%rbp, 712(%rsp)
	movq	%rbx, 720(%rsp)
	movq	%rax, 728(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 512(%rsp)
	movq	%rsi, 520(%rsp)
	movq	%rdx, 528(%rsp)
	movq	%rcx, 536(%rsp)
	movq	%r8, 544(%rsp)
	movq	%r9, 552(%rsp)
	movq	%rsp, %rdi
	movq	512(%rsp), %rcx
	movq	520(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_add_point$12:
	leaq	128(%rsp), %rdi
	movq	512(%rsp), %rcx
	movq	520(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_add_point$11:
	leaq	256(%rsp), %rdi
	movq	528(%rsp), %rcx
	movq	536(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_add_point$10:
	leaq	384(%rsp), %rdi
	movq	528(%rsp), %rcx
	movq	536(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_add_point$9:
	leaq	560(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	384(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_add_point$8:
	leaq	400(%rsp), %rsp
	leaq	384(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	256(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_add_point$7:
	leaq	400(%rsp), %rsp
	leaq	256(%rsp), %rdi
	leaq	560(%rsp), %rcx
	leaq	384(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_add_point$6:
	leaq	128(%rsp), %rdi
	leaq	560(%rsp), %rcx
	leaq	384(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_add_point$5:
	leaq	560(%rsp), %rdi
	leaq	256(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_add_point$4:
	leaq	264(%rsp), %rsp
	leaq	384(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_add_point$3:
	leaq	264(%rsp), %rsp
	movq	512(%rsp), %rdi
	movq	552(%rsp), %rsi
	leaq	560(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_add_point$2:
	leaq	400(%rsp), %rsp
	movq	%rcx, 552(%rsp)
	movq	520(%rsp), %rdi
	movq	544(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_add_point$1:
	leaq	400(%rsp), %rsp
	movq	%rcx, 544(%rsp)
	movq	688(%rsp), %r14
	movq	696(%rsp), %r13
	movq	704(%rsp), %r12
	movq	712(%rsp), %rbp
	movq	720(%rsp), %rbx
	movq	728(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1184, %rsp
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_triple, %function
sidh503_triple:
	movq	%rsp, %rax
	leaq	-864(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r14, 800(%rsp)
	movq	%r13, 808(%rsp)
	movq	%r12, 816(%rsp)
	movq	%rbp, 824(%rsp)
	movq	%rbx, 832(%rsp)
	movq	%rax, 840(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 768(%rsp)
	movq	%rsi, 776(%rsp)
	movq	%rdx, 784(%rsp)
	movq	%rcx, 792(%rsp)
	movq	%rsp, %rdi
	movq	768(%rsp), %rcx
	movq	776(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_triple$22:
	leaq	128(%rsp), %rdi
	movq	768(%rsp), %rcx
	movq	776(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_triple$21:
	leaq	256(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_triple$20:
	leaq	264(%rsp), %rsp
	leaq	384(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_triple$19:
	leaq	264(%rsp), %rsp
	movq	%rsp, %rdi
	movq	768(%rsp), %rcx
	movq	768(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_triple$18:
	leaq	128(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_triple$17:
	leaq	264(%rsp), %rsp
	leaq	512(%rsp), %rdi
	leaq	128(%rsp), %rcx
	leaq	256(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_triple$16:
	leaq	640(%rsp), %rdi
	leaq	512(%rsp), %rcx
	leaq	384(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_triple$15:
	leaq	128(%rsp), %rdi
	movq	784(%rsp), %rsi
	leaq	256(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_triple$14:
	leaq	400(%rsp), %rsp
	leaq	512(%rsp), %rdi
	movq	792(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_triple$13:
	leaq	400(%rsp), %rsp
	movq	768(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	256(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_triple$12:
	leaq	400(%rsp), %rsp
	movq	%rcx, 768(%rsp)
	leaq	256(%rsp), %rdi
	leaq	512(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_triple$11:
	leaq	400(%rsp), %rsp
	leaq	384(%rsp), %rdi
	leaq	128(%rsp), %rcx
	leaq	512(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_triple$10:
	leaq	128(%rsp), %rdi
	leaq	640(%rsp), %rsi
	leaq	384(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_triple$9:
	leaq	400(%rsp), %rsp
	leaq	512(%rsp), %rdi
	leaq	256(%rsp), %rcx
	movq	768(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_triple$8:
	leaq	256(%rsp), %rdi
	leaq	512(%rsp), %rcx
	leaq	128(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_triple$7:
	leaq	384(%rsp), %rdi
	leaq	512(%rsp), %rcx
	leaq	128(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_triple$6:
	leaq	128(%rsp), %rdi
	leaq	256(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_triple$5:
	leaq	264(%rsp), %rsp
	leaq	512(%rsp), %rdi
	leaq	384(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_triple$4:
	leaq	264(%rsp), %rsp
	leaq	640(%rsp), %rdi
	movq	776(%rsp), %rcx
	movq	776(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_triple$3:
	movq	768(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	128(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_triple$2:
	leaq	400(%rsp), %rsp
	movq	%rcx, 768(%rsp)
	movq	776(%rsp), %rdi
	leaq	640(%rsp), %rsi
	leaq	512(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_triple$1:
	leaq	400(%rsp), %rsp
	movq	%rcx, 776(%rsp)
	movq	800(%rsp), %r14
	movq	808(%rsp), %r13
	movq	816(%rsp), %r12
	movq	824(%rsp), %rbp
	movq	832(%rsp), %rbx
	movq	840(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1312, %rsp
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_double, %function
sidh503_double:
	movq	%rsp, %rax
	leaq	-608(%rsp), %rsp
	andq	$-32, %rsp
	movq	%r14, 544(%rsp)
	movq	%r13, 552(%rsp)
	movq	%r12, 560(%rsp)
	movq	%rbp, 568(%rsp)
	movq	%rbx, 576(%rsp)
	movq	%rax, 584(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 384(%rsp)
	movq	%rsi, 392(%rsp)
	movq	%rdx, 400(%rsp)
	movq	%rcx, 408(%rsp)
	movq	%rsp, %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_double$10:
	leaq	128(%rsp), %rdi
	movq	384(%rsp), %rcx
	movq	392(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_double$9:
	leaq	256(%rsp), %rdi
	movq	%rsp, %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_double$8:
	leaq	264(%rsp), %rsp
	leaq	416(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_double$7:
	leaq	264(%rsp), %rsp
	movq	%rsp, %rdi
	leaq	256(%rsp), %rcx
	leaq	416(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_double$6:
	leaq	128(%rsp), %rdi
	movq	408(%rsp), %rsi
	leaq	416(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_double$5:
	leaq	400(%rsp), %rsp
	leaq	416(%rsp), %rdi
	movq	400(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_double$4:
	leaq	400(%rsp), %rsp
	movq	384(%rsp), %rdi
	leaq	128(%rsp), %rsi
	leaq	256(%rsp), %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_double$3:
	leaq	400(%rsp), %rsp
	movq	%rcx, 384(%rsp)
	leaq	256(%rsp), %rdi
	leaq	128(%rsp), %rcx
	leaq	416(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_double$2:
	movq	392(%rsp), %rdi
	leaq	256(%rsp), %rsi
	movq	%rsp, %rdx
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_double$1:
	leaq	400(%rsp), %rsp
	movq	%rcx, 392(%rsp)
	movq	544(%rsp), %r14
	movq	552(%rsp), %r13
	movq	560(%rsp), %r12
	movq	568(%rsp), %rbp
	movq	576(%rsp), %rbx
	movq	584(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1056, %rsp
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_power_step, %function
sidh503_power_step:
	movq	%rsp, %rax
	leaq	-192(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, 144(%rsp)
	movq	%r13, 152(%rsp)
	movq	%r12, 160(%rsp)
	movq	%rbp, 168(%rsp)
	movq	%rbx, 176(%rsp)
	movq	%rax, 184(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, (%rsp)
	movq	%rsi, 8(%rsp)
	leaq	16(%rsp), %rcx
	leaq	glob_data + 0(%rip), %rdx
	movq	(%rsp), %rdi
	movq	(%rsp), %rax
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lsidh503_power_step$5:
	leaq	16(%rsp), %rsp
	leaq	80(%rsp), %rcx
	leaq	glob_data + 0(%rip), %rdx
	leaq	16(%rsp), %rdi
	leaq	16(%rsp), %rax
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lsidh503_power_step$4:
	leaq	16(%rsp), %rsp
	leaq	16(%rsp), %rcx
	leaq	glob_data + 0(%rip), %rdx
	leaq	80(%rsp), %rdi
	leaq	80(%rsp), %rax
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lsidh503_power_step$3:
	leaq	16(%rsp), %rsp
	leaq	80(%rsp), %rcx
	leaq	glob_data + 0(%rip), %rdx
	leaq	16(%rsp), %rdi
	leaq	16(%rsp), %rax
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lsidh503_power_step$2:
	leaq	16(%rsp), %rsp
	movq	(%rsp), %rcx
	leaq	glob_data + 0(%rip), %rdx
	leaq	80(%rsp), %rdi
	movq	8(%rsp), %rax
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lsidh503_power_step$1:
	leaq	16(%rsp), %rsp
	movq	%rdx, 8(%rsp)
	movq	144(%rsp), %r14
	movq	152(%rsp), %r13
	movq	160(%rsp), %r12
	movq	168(%rsp), %rbp
	movq	176(%rsp), %rbx
	movq	184(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$216, %rsp
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_swap, %function
sidh503_swap:
	lfence
	movq	$0, %rax
	movq	(%rdx), %rax
	movq	(%rdi), %rcx
	movq	(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, (%rdi)
	movq	%rdx, (%rsi)
	movq	8(%rdi), %rcx
	movq	8(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 8(%rdi)
	movq	%rdx, 8(%rsi)
	movq	16(%rdi), %rcx
	movq	16(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 16(%rdi)
	movq	%rdx, 16(%rsi)
	movq	24(%rdi), %rcx
	movq	24(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 24(%rdi)
	movq	%rdx, 24(%rsi)
	movq	32(%rdi), %rcx
	movq	32(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 32(%rdi)
	movq	%rdx, 32(%rsi)
	movq	40(%rdi), %rcx
	movq	40(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 40(%rdi)
	movq	%rdx, 40(%rsi)
	movq	48(%rdi), %rcx
	movq	48(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 48(%rdi)
	movq	%rdx, 48(%rsi)
	movq	56(%rdi), %rcx
	movq	56(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 56(%rdi)
	movq	%rdx, 56(%rsi)
	movq	64(%rdi), %rcx
	movq	64(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 64(%rdi)
	movq	%rdx, 64(%rsi)
	movq	72(%rdi), %rcx
	movq	72(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 72(%rdi)
	movq	%rdx, 72(%rsi)
	movq	80(%rdi), %rcx
	movq	80(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 80(%rdi)
	movq	%rdx, 80(%rsi)
	movq	88(%rdi), %rcx
	movq	88(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 88(%rdi)
	movq	%rdx, 88(%rsi)
	movq	96(%rdi), %rcx
	movq	96(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 96(%rdi)
	movq	%rdx, 96(%rsi)
	movq	104(%rdi), %rcx
	movq	104(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 104(%rdi)
	movq	%rdx, 104(%rsi)
	movq	112(%rdi), %rcx
	movq	112(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 112(%rdi)
	movq	%rdx, 112(%rsi)
	movq	120(%rdi), %rcx
	movq	120(%rsi), %rdx
	movq	%rcx, %r8
	cmpq	$0, %rax
	cmovne	%rdx, %rcx
	cmpq	$0, %rax
	cmovne	%r8, %rdx
	movq	%rcx, 120(%rdi)
	movq	%rdx, 120(%rsi)
	ret
	.type	sidh503_is_zero, %function
sidh503_is_zero:
	movq	%rsp, %rax
	leaq	-152(%rsp), %rsp
	andq	$-8, %rsp
	movq	%rbx, 136(%rsp)
	movq	%rax, 144(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, (%rsp)
	leaq	8(%rsp), %rdi
	movq	$1, %rcx
	movq	$0, %r9
	movq	$0, %r10
	movq	$6052837899185946624, %rdx
	movq	$-1371447078966912929, %r8
	movq	$-1989455001339985328, %r11
	movq	$-6937169319750509777, %rax
	movq	$-18127602061483551, %rbx
	clc
	adcq	(%rsi), %rcx
	adcq	8(%rsi), %r9
	adcq	16(%rsi), %r10
	adcq	24(%rsi), %rdx
	adcq	32(%rsi), %r8
	adcq	40(%rsi), %r11
	adcq	48(%rsi), %rax
	adcq	56(%rsi), %rbx
	cmovnb	(%rsi), %rcx
	cmovnb	8(%rsi), %r9
	cmovnb	16(%rsi), %r10
	cmovnb	24(%rsi), %rdx
	cmovnb	32(%rsi), %r8
	cmovnb	40(%rsi), %r11
	cmovnb	48(%rsi), %rax
	cmovnb	56(%rsi), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%r10, 16(%rdi)
	movq	%rdx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rax, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$1, %rcx
	movq	$0, %r9
	movq	$0, %r10
	movq	$6052837899185946624, %rax
	movq	$-1371447078966912929, %rdx
	movq	$-1989455001339985328, %r8
	movq	$-6937169319750509777, %r11
	movq	$-18127602061483551, %rbx
	clc
	adcq	64(%rsi), %rcx
	adcq	72(%rsi), %r9
	adcq	80(%rsi), %r10
	adcq	88(%rsi), %rax
	adcq	96(%rsi), %rdx
	adcq	104(%rsi), %r8
	adcq	112(%rsi), %r11
	adcq	120(%rsi), %rbx
	cmovnb	64(%rsi), %rcx
	cmovnb	72(%rsi), %r9
	cmovnb	80(%rsi), %r10
	cmovnb	88(%rsi), %rax
	cmovnb	96(%rsi), %rdx
	cmovnb	104(%rsi), %r8
	cmovnb	112(%rsi), %r11
	cmovnb	120(%rsi), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%r10, 80(%rdi)
	movq	%rax, 88(%rdi)
	movq	%rdx, 96(%rdi)
	movq	%r8, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	$0, %rax
	orq 	8(%rsp), %rax
	orq 	16(%rsp), %rax
	orq 	24(%rsp), %rax
	orq 	32(%rsp), %rax
	orq 	40(%rsp), %rax
	orq 	48(%rsp), %rax
	orq 	56(%rsp), %rax
	orq 	64(%rsp), %rax
	orq 	72(%rsp), %rax
	orq 	80(%rsp), %rax
	orq 	88(%rsp), %rax
	orq 	96(%rsp), %rax
	orq 	104(%rsp), %rax
	orq 	112(%rsp), %rax
	orq 	120(%rsp), %rax
	orq 	128(%rsp), %rax
	movq	$0, %rcx
	movq	$1, %rdx
	cmpq	$0, %rax
	cmove	%rdx, %rcx
	movq	(%rsp), %rdi
	movq	%rcx, (%rdi)
	movq	%rdi, (%rsp)
	movq	136(%rsp), %rbx
	movq	144(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$152, %rsp
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_canonical, %function
sidh503_canonical:
	movq	%rsp, %rax
	leaq	-16(%rsp), %rsp
	andq	$-8, %rsp
	movq	%rbx, (%rsp)
	movq	%rax, 8(%rsp)
	lfence
	movq	$0, %rax
	movq	$1, %rcx
	movq	$0, %r9
	movq	$0, %r10
	movq	$6052837899185946624, %rax
	movq	$-1371447078966912929, %rdx
	movq	$-1989455001339985328, %r8
	movq	$-6937169319750509777, %r11
	movq	$-18127602061483551, %rbx
	clc
	adcq	(%rsi), %rcx
	adcq	8(%rsi), %r9
	adcq	16(%rsi), %r10
	adcq	24(%rsi), %rax
	adcq	32(%rsi), %rdx
	adcq	40(%rsi), %r8
	adcq	48(%rsi), %r11
	adcq	56(%rsi), %rbx
	cmovnb	(%rsi), %rcx
	cmovnb	8(%rsi), %r9
	cmovnb	16(%rsi), %r10
	cmovnb	24(%rsi), %rax
	cmovnb	32(%rsi), %rdx
	cmovnb	40(%rsi), %r8
	cmovnb	48(%rsi), %r11
	cmovnb	56(%rsi), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%r10, 16(%rdi)
	movq	%rax, 24(%rdi)
	movq	%rdx, 32(%rdi)
	movq	%r8, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$1, %rcx
	movq	$0, %r9
	movq	$0, %r10
	movq	$6052837899185946624, %rax
	movq	$-1371447078966912929, %rdx
	movq	$-1989455001339985328, %r8
	movq	$-6937169319750509777, %r11
	movq	$-18127602061483551, %rbx
	clc
	adcq	64(%rsi), %rcx
	adcq	72(%rsi), %r9
	adcq	80(%rsi), %r10
	adcq	88(%rsi), %rax
	adcq	96(%rsi), %rdx
	adcq	104(%rsi), %r8
	adcq	112(%rsi), %r11
	adcq	120(%rsi), %rbx
	cmovnb	64(%rsi), %rcx
	cmovnb	72(%rsi), %r9
	cmovnb	80(%rsi), %r10
	cmovnb	88(%rsi), %rax
	cmovnb	96(%rsi), %rdx
	cmovnb	104(%rsi), %r8
	cmovnb	112(%rsi), %r11
	cmovnb	120(%rsi), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%r10, 80(%rdi)
	movq	%rax, 88(%rdi)
	movq	%rdx, 96(%rdi)
	movq	%r8, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	(%rsp), %rbx
	movq	8(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$16, %rsp
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_square, %function
sidh503_square:
	movq	%rsp, %rax
	leaq	-48(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, (%rsp)
	movq	%r13, 8(%rsp)
	movq	%r12, 16(%rsp)
	movq	%rbp, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%rax, 40(%rsp)
	lfence
	movq	$0, %rax
	leaq	-264(%rsp), %rsp
	call	Lsquare_of$1
Lsidh503_square$1:
	leaq	264(%rsp), %rsp
	movq	(%rsp), %r14
	movq	8(%rsp), %r13
	movq	16(%rsp), %r12
	movq	24(%rsp), %rbp
	movq	32(%rsp), %rbx
	movq	40(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$344, %rsp
	movq	$0, 336(%rsp)
	movq	$0, 328(%rsp)
	movq	$0, 320(%rsp)
	movq	$0, 312(%rsp)
	movq	$0, 304(%rsp)
	movq	$0, 296(%rsp)
	movq	$0, 288(%rsp)
	movq	$0, 280(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 240(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 224(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_multiply, %function
sidh503_multiply:
	movq	%rsp, %rax
	leaq	-48(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, (%rsp)
	movq	%r13, 8(%rsp)
	movq	%r12, 16(%rsp)
	movq	%rbp, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%rax, 40(%rsp)
	lfence
	movq	$0, %rax
	leaq	-400(%rsp), %rsp
	call	Lproduct_of$1
Lsidh503_multiply$1:
	leaq	400(%rsp), %rsp
	movq	(%rsp), %r14
	movq	8(%rsp), %r13
	movq	16(%rsp), %r12
	movq	24(%rsp), %rbp
	movq	32(%rsp), %rbx
	movq	40(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$480, %rsp
	movq	$0, 472(%rsp)
	movq	$0, 464(%rsp)
	movq	$0, 456(%rsp)
	movq	$0, 448(%rsp)
	movq	$0, 440(%rsp)
	movq	$0, 432(%rsp)
	movq	$0, 424(%rsp)
	movq	$0, 416(%rsp)
	movq	$0, 408(%rsp)
	movq	$0, 400(%rsp)
	movq	$0, 392(%rsp)
	movq	$0, 384(%rsp)
	movq	$0, 376(%rsp)
	movq	$0, 368(%rsp)
	movq	$0, 360(%rsp)
	movq	$0, 352(%rsp)
	movq	$0, 344(%rsp)
	movq	$0, 336(%rsp)
	movq	$0, 328(%rsp)
	movq	$0, 320(%rsp)
	movq	$0, 312(%rsp)
	movq	$0, 304(%rsp)
	movq	$0, 296(%rsp)
	movq	$0, 288(%rsp)
	movq	$0, 280(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 240(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 224(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_subtract, %function
sidh503_subtract:
	movq	%rsp, %rax
	leaq	-192(%rsp), %rsp
	andq	$-32, %rsp
	movq	%rbp, 152(%rsp)
	movq	%rbx, 160(%rsp)
	movq	%rax, 168(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 128(%rsp)
	movq	%rsi, 136(%rsp)
	movq	%rdx, 144(%rsp)
	movq	%rsp, %rdi
	movq	136(%rsp), %rcx
	movq	144(%rsp), %rdx
	call	Ldifference_of$1
Lsidh503_subtract$1:
	movq	128(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %r9
	adcq	16(%rax), %rsi
	adcq	24(%rax), %rdx
	adcq	32(%rax), %r8
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %r9
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %rdx
	cmovnb	32(%rax), %r8
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	64(%rax), %rcx
	adcq	72(%rax), %r9
	adcq	80(%rax), %rsi
	adcq	88(%rax), %rdx
	adcq	96(%rax), %r8
	adcq	104(%rax), %r10
	adcq	112(%rax), %r11
	adcq	120(%rax), %rbx
	cmovnb	64(%rax), %rcx
	cmovnb	72(%rax), %r9
	cmovnb	80(%rax), %rsi
	cmovnb	88(%rax), %rdx
	cmovnb	96(%rax), %r8
	cmovnb	104(%rax), %r10
	cmovnb	112(%rax), %r11
	cmovnb	120(%rax), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rdx, 88(%rdi)
	movq	%r8, 96(%rdi)
	movq	%r10, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	%rdi, 128(%rsp)
	movq	152(%rsp), %rbp
	movq	160(%rsp), %rbx
	movq	168(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$224, %rsp
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	sidh503_add, %function
sidh503_add:
	movq	%rsp, %rax
	leaq	-192(%rsp), %rsp
	andq	$-32, %rsp
	movq	%rbp, 152(%rsp)
	movq	%rbx, 160(%rsp)
	movq	%rax, 168(%rsp)
	lfence
	movq	$0, %rax
	movq	%rdi, 128(%rsp)
	movq	%rsi, 136(%rsp)
	movq	%rdx, 144(%rsp)
	movq	%rsp, %rdi
	movq	136(%rsp), %rcx
	movq	144(%rsp), %rdx
	call	Lsum_of$1
Lsidh503_add$1:
	movq	128(%rsp), %rdi
	movq	%rsp, %rax
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	(%rax), %rcx
	adcq	8(%rax), %r9
	adcq	16(%rax), %rsi
	adcq	24(%rax), %rdx
	adcq	32(%rax), %r8
	adcq	40(%rax), %r10
	adcq	48(%rax), %r11
	adcq	56(%rax), %rbx
	cmovnb	(%rax), %rcx
	cmovnb	8(%rax), %r9
	cmovnb	16(%rax), %rsi
	cmovnb	24(%rax), %rdx
	cmovnb	32(%rax), %r8
	cmovnb	40(%rax), %r10
	cmovnb	48(%rax), %r11
	cmovnb	56(%rax), %rbx
	movq	%rcx, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r10, 40(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rbx, 56(%rdi)
	movq	$2, %rcx
	movq	$0, %r9
	movq	$0, %rsi
	movq	$-6341068275337658368, %rdx
	movq	$-2742894157933825858, %r8
	movq	$-3978910002679970655, %r10
	movq	$4572405434208532063, %r11
	movq	$-36255204122967101, %rbx
	clc
	adcq	64(%rax), %rcx
	adcq	72(%rax), %r9
	adcq	80(%rax), %rsi
	adcq	88(%rax), %rdx
	adcq	96(%rax), %r8
	adcq	104(%rax), %r10
	adcq	112(%rax), %r11
	adcq	120(%rax), %rbx
	cmovnb	64(%rax), %rcx
	cmovnb	72(%rax), %r9
	cmovnb	80(%rax), %rsi
	cmovnb	88(%rax), %rdx
	cmovnb	96(%rax), %r8
	cmovnb	104(%rax), %r10
	cmovnb	112(%rax), %r11
	cmovnb	120(%rax), %rbx
	movq	%rcx, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rdx, 88(%rdi)
	movq	%r8, 96(%rdi)
	movq	%r10, 104(%rdi)
	movq	%r11, 112(%rdi)
	movq	%rbx, 120(%rdi)
	movq	%rdi, 128(%rsp)
	movq	152(%rsp), %rbp
	movq	160(%rsp), %rbx
	movq	168(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$224, %rsp
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
Lsquare_of$1:
	movq	%rdi, 8(%rsp)
	movq	(%rsi), %rcx
	movq	8(%rsi), %r9
	movq	16(%rsi), %r10
	movq	24(%rsi), %rax
	movq	32(%rsi), %rdx
	movq	40(%rsi), %r8
	movq	48(%rsi), %r11
	movq	56(%rsi), %rdi
	clc
	adcq	64(%rsi), %rcx
	adcq	72(%rsi), %r9
	adcq	80(%rsi), %r10
	adcq	88(%rsi), %rax
	adcq	96(%rsi), %rdx
	adcq	104(%rsi), %r8
	adcq	112(%rsi), %r11
	adcq	120(%rsi), %rdi
	leaq	16(%rsp), %rbx
	movq	%rcx, (%rbx)
	movq	%r9, 8(%rbx)
	movq	%r10, 16(%rbx)
	movq	%rax, 24(%rbx)
	movq	%rdx, 32(%rbx)
	movq	%r8, 40(%rbx)
	movq	%r11, 48(%rbx)
	movq	%rdi, 56(%rbx)
	movq	$-8, %rcx
	movq	$-1, %r9
	movq	$-1, %r10
	movq	$6917529027641081855, %rax
	movq	$-7475167441974248187, %rdx
	movq	$-2531104062989669000, %r8
	movq	$157122336875423360, %r11
	movq	$145020816491868403, %rdi
	clc
	adcq	(%rsi), %rcx
	adcq	8(%rsi), %r9
	adcq	16(%rsi), %r10
	adcq	24(%rsi), %rax
	adcq	32(%rsi), %rdx
	adcq	40(%rsi), %r8
	adcq	48(%rsi), %r11
	adcq	56(%rsi), %rdi
	clc
	sbbq	64(%rsi), %rcx
	sbbq	72(%rsi), %r9
	sbbq	80(%rsi), %r10
	sbbq	88(%rsi), %rax
	sbbq	96(%rsi), %rdx
	sbbq	104(%rsi), %r8
	sbbq	112(%rsi), %r11
	sbbq	120(%rsi), %rdi
	leaq	16(%rsp), %rbx
	movq	%rcx, 64(%rbx)
	movq	%r9, 72(%rbx)
	movq	%r10, 80(%rbx)
	movq	%rax, 88(%rbx)
	movq	%rdx, 96(%rbx)
	movq	%r8, 104(%rbx)
	movq	%r11, 112(%rbx)
	movq	%rdi, 120(%rbx)
	movq	(%rsi), %rcx
	movq	8(%rsi), %r9
	movq	16(%rsi), %r10
	movq	24(%rsi), %rax
	movq	32(%rsi), %rdx
	movq	40(%rsi), %r8
	movq	48(%rsi), %r11
	movq	56(%rsi), %rdi
	clc
	adcq	(%rsi), %rcx
	adcq	8(%rsi), %r9
	adcq	16(%rsi), %r10
	adcq	24(%rsi), %rax
	adcq	32(%rsi), %rdx
	adcq	40(%rsi), %r8
	adcq	48(%rsi), %r11
	adcq	56(%rsi), %rdi
	leaq	144(%rsp), %rbx
	movq	%rcx, (%rbx)
	movq	%r9, 8(%rbx)
	movq	%r10, 16(%rbx)
	movq	%rax, 24(%rbx)
	movq	%rdx, 32(%rbx)
	movq	%r8, 40(%rbx)
	movq	%r11, 48(%rbx)
	movq	%rdi, 56(%rbx)
	leaq	glob_data + 0(%rip), %rdx
	leaq	144(%rsp), %rdi
	leaq	64(%rsi), %rax
	movq	8(%rsp), %rcx
	leaq	64(%rcx), %rcx
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lsquare_of$3:
	leaq	16(%rsp), %rsp
	movq	8(%rsp), %rcx
	movq	%rcx, 8(%rsp)
	leaq	glob_data + 0(%rip), %rdx
	leaq	16(%rsp), %rdi
	leaq	80(%rsp), %rax
	movq	8(%rsp), %rcx
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lsquare_of$2:
	leaq	16(%rsp), %rsp
	movq	8(%rsp), %rcx
	movq	%rcx, 8(%rsp)
	movq	8(%rsp), %rcx
	ret
Lproduct_of$1:
	movq	%rdi, 8(%rsp)
	movq	%rdx, 16(%rsp)
	movq	(%rdx), %rcx
	movq	8(%rdx), %r9
	movq	16(%rdx), %r10
	movq	24(%rdx), %rax
	movq	32(%rdx), %r8
	movq	40(%rdx), %r11
	movq	48(%rdx), %rdi
	movq	56(%rdx), %rbx
	clc
	adcq	64(%rdx), %rcx
	adcq	72(%rdx), %r9
	adcq	80(%rdx), %r10
	adcq	88(%rdx), %rax
	adcq	96(%rdx), %r8
	adcq	104(%rdx), %r11
	adcq	112(%rdx), %rdi
	adcq	120(%rdx), %rbx
	leaq	24(%rsp), %rbp
	movq	%rcx, (%rbp)
	movq	%r9, 8(%rbp)
	movq	%r10, 16(%rbp)
	movq	%rax, 24(%rbp)
	movq	%r8, 32(%rbp)
	movq	%r11, 40(%rbp)
	movq	%rdi, 48(%rbp)
	movq	%rbx, 56(%rbp)
	movq	$-8, %rcx
	movq	$-1, %r9
	movq	$-1, %r10
	movq	$6917529027641081855, %rax
	movq	$-7475167441974248187, %rdi
	movq	$-2531104062989669000, %r8
	movq	$157122336875423360, %r11
	movq	$145020816491868403, %rbx
	clc
	sbbq	64(%rdx), %rcx
	sbbq	72(%rdx), %r9
	sbbq	80(%rdx), %r10
	sbbq	88(%rdx), %rax
	sbbq	96(%rdx), %rdi
	sbbq	104(%rdx), %r8
	sbbq	112(%rdx), %r11
	sbbq	120(%rdx), %rbx
	leaq	24(%rsp), %rdx
	movq	%rcx, 64(%rdx)
	movq	%r9, 72(%rdx)
	movq	%r10, 80(%rdx)
	movq	%rax, 88(%rdx)
	movq	%rdi, 96(%rdx)
	movq	%r8, 104(%rdx)
	movq	%r11, 112(%rdx)
	movq	%rbx, 120(%rdx)
	movq	(%rsi), %rcx
	movq	8(%rsi), %r9
	movq	16(%rsi), %r10
	movq	24(%rsi), %rax
	movq	32(%rsi), %rdx
	movq	40(%rsi), %r8
	movq	48(%rsi), %rdi
	movq	56(%rsi), %r11
	clc
	adcq	64(%rsi), %rcx
	adcq	72(%rsi), %r9
	adcq	80(%rsi), %r10
	adcq	88(%rsi), %rax
	adcq	96(%rsi), %rdx
	adcq	104(%rsi), %r8
	adcq	112(%rsi), %rdi
	adcq	120(%rsi), %r11
	leaq	152(%rsp), %rbx
	movq	%rcx, (%rbx)
	movq	%r9, 8(%rbx)
	movq	%r10, 16(%rbx)
	movq	%rax, 24(%rbx)
	movq	%rdx, 32(%rbx)
	movq	%r8, 40(%rbx)
	movq	%rdi, 48(%rbx)
	movq	%r11, 56(%rbx)
	movq	$-8, %rcx
	movq	$-1, %r9
	movq	$-1, %r10
	movq	$6917529027641081855, %rax
	movq	$-7475167441974248187, %rdx
	movq	$-2531104062989669000, %rdi
	movq	$157122336875423360, %r8
	movq	$145020816491868403, %r11
	clc
	adcq	64(%rsi), %rcx
	adcq	72(%rsi), %r9
	adcq	80(%rsi), %r10
	adcq	88(%rsi), %rax
	adcq	96(%rsi), %rdx
	adcq	104(%rsi), %rdi
	adcq	112(%rsi), %r8
	adcq	120(%rsi), %r11
	clc
	sbbq	(%rsi), %rcx
	sbbq	8(%rsi), %r9
	sbbq	16(%rsi), %r10
	sbbq	24(%rsi), %rax
	sbbq	32(%rsi), %rdx
	sbbq	40(%rsi), %rdi
	sbbq	48(%rsi), %r8
	sbbq	56(%rsi), %r11
	leaq	152(%rsp), %rbx
	movq	%rcx, 64(%rbx)
	movq	%r9, 72(%rbx)
	movq	%r10, 80(%rbx)
	movq	%rax, 88(%rbx)
	movq	%rdx, 96(%rbx)
	movq	%rdi, 104(%rbx)
	movq	%r8, 112(%rbx)
	movq	%r11, 120(%rbx)
	leaq	280(%rsp), %rcx
	movq	%rsi, %rdi
	leaq	24(%rsp), %rax
	leaq	-8(%rsp), %rsp
	call	Lwide_product$1
Lproduct_of$4:
	leaq	8(%rsp), %rsp
	leaq	280(%rsp), %rdx
	leaq	152(%rsp), %rdi
	leaq	88(%rsp), %rax
	movq	8(%rsp), %rcx
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lproduct_of$3:
	leaq	16(%rsp), %rsp
	movq	8(%rsp), %rcx
	movq	%rcx, 8(%rsp)
	movq	16(%rsp), %rax
	leaq	280(%rsp), %rdx
	leaq	216(%rsp), %rdi
	movq	8(%rsp), %rcx
	leaq	64(%rcx), %rcx
	leaq	-16(%rsp), %rsp
	call	Lmontgomery$1
Lproduct_of$2:
	leaq	16(%rsp), %rsp
	movq	8(%rsp), %rcx
	movq	%rcx, 8(%rsp)
	movq	8(%rsp), %rcx
	ret
Ldifference_of$1:
	movq	$-2, %r8
	movq	$-1, %r9
	movq	$-1, %rsi
	movq	$6341068275337658367, %rax
	movq	$2742894157933825857, %r10
	movq	$3978910002679970654, %r11
	movq	$-4572405434208532064, %rbx
	movq	$36255204122967100, %rbp
	clc
	adcq	(%rcx), %r8
	adcq	8(%rcx), %r9
	adcq	16(%rcx), %rsi
	adcq	24(%rcx), %rax
	adcq	32(%rcx), %r10
	adcq	40(%rcx), %r11
	adcq	48(%rcx), %rbx
	adcq	56(%rcx), %rbp
	clc
	sbbq	(%rdx), %r8
	sbbq	8(%rdx), %r9
	sbbq	16(%rdx), %rsi
	sbbq	24(%rdx), %rax
	sbbq	32(%rdx), %r10
	sbbq	40(%rdx), %r11
	sbbq	48(%rdx), %rbx
	sbbq	56(%rdx), %rbp
	movq	%r8, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rax, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rbx, 48(%rdi)
	movq	%rbp, 56(%rdi)
	movq	$-2, %r8
	movq	$-1, %r9
	movq	$-1, %rsi
	movq	$6341068275337658367, %rax
	movq	$2742894157933825857, %r10
	movq	$3978910002679970654, %r11
	movq	$-4572405434208532064, %rbx
	movq	$36255204122967100, %rbp
	clc
	adcq	64(%rcx), %r8
	adcq	72(%rcx), %r9
	adcq	80(%rcx), %rsi
	adcq	88(%rcx), %rax
	adcq	96(%rcx), %r10
	adcq	104(%rcx), %r11
	adcq	112(%rcx), %rbx
	adcq	120(%rcx), %rbp
	clc
	sbbq	64(%rdx), %r8
	sbbq	72(%rdx), %r9
	sbbq	80(%rdx), %rsi
	sbbq	88(%rdx), %rax
	sbbq	96(%rdx), %r10
	sbbq	104(%rdx), %r11
	sbbq	112(%rdx), %rbx
	sbbq	120(%rdx), %rbp
	movq	%r8, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rax, 88(%rdi)
	movq	%r10, 96(%rdi)
	movq	%r11, 104(%rdi)
	movq	%rbx, 112(%rdi)
	movq	%rbp, 120(%rdi)
	ret
Lsum_of$1:
	movq	(%rcx), %r8
	movq	8(%rcx), %r9
	movq	16(%rcx), %rsi
	movq	24(%rcx), %rax
	movq	32(%rcx), %r10
	movq	40(%rcx), %r11
	movq	48(%rcx), %rbx
	movq	56(%rcx), %rbp
	clc
	adcq	(%rdx), %r8
	adcq	8(%rdx), %r9
	adcq	16(%rdx), %rsi
	adcq	24(%rdx), %rax
	adcq	32(%rdx), %r10
	adcq	40(%rdx), %r11
	adcq	48(%rdx), %rbx
	adcq	56(%rdx), %rbp
	movq	%r8, (%rdi)
	movq	%r9, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rax, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rbx, 48(%rdi)
	movq	%rbp, 56(%rdi)
	movq	64(%rcx), %r8
	movq	72(%rcx), %r9
	movq	80(%rcx), %rsi
	movq	88(%rcx), %rax
	movq	96(%rcx), %r10
	movq	104(%rcx), %r11
	movq	112(%rcx), %rbx
	movq	120(%rcx), %rcx
	clc
	adcq	64(%rdx), %r8
	adcq	72(%rdx), %r9
	adcq	80(%rdx), %rsi
	adcq	88(%rdx), %rax
	adcq	96(%rdx), %r10
	adcq	104(%rdx), %r11
	adcq	112(%rdx), %rbx
	adcq	120(%rdx), %rcx
	movq	%r8, 64(%rdi)
	movq	%r9, 72(%rdi)
	movq	%rsi, 80(%rdi)
	movq	%rax, 88(%rdi)
	movq	%r10, 96(%rdi)
	movq	%r11, 104(%rdi)
	movq	%rbx, 112(%rdi)
	movq	%rcx, 120(%rdi)
	ret
Lmontgomery$1:
	movq	%rcx, 8(%rsp)
	movq	%rdx, 16(%rsp)
	movq	(%rdx), %rcx
	movq	8(%rdx), %rbp
	movq	16(%rdx), %rsi
	movq	24(%rdx), %r8
	movq	32(%rdx), %r9
	movq	40(%rdx), %r10
	movq	48(%rdx), %r11
	movq	56(%rdx), %r12
	movq	(%rax), %rdx
	xorl	%r13d, %r13d
	mulxq	(%rdi), %r14, %rbx
	adcxq	%r14, %rcx
	adoxq	%rbp, %rbx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %r12
	adcxq	%rdx, %r11
	adoxq	%r13, %r12
	adcxq	%r13, %r12
	movq	%rcx, %rdx
	xorl	%ecx, %ecx
	mulxq	glob_data + 152(%rip), %r14, %rcx
	adcxq	%r14, %rsi
	adoxq	%rcx, %r8
	mulxq	glob_data + 160(%rip), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%rcx, %r9
	mulxq	glob_data + 168(%rip), %r14, %rcx
	adcxq	%r14, %r9
	adoxq	%rcx, %r10
	mulxq	glob_data + 176(%rip), %r14, %rcx
	adcxq	%r14, %r10
	adoxq	%rcx, %r11
	mulxq	glob_data + 184(%rip), %rdx, %rcx
	adcxq	%rdx, %r11
	adoxq	%rcx, %r12
	adcq	$0, %r12
	movq	8(%rax), %rdx
	xorl	%r13d, %r13d
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %rbx
	adoxq	%rbp, %rcx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rcx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %r12
	adcxq	%rdx, %r11
	adoxq	%r13, %r12
	adcxq	%r13, %r12
	movq	%rbx, %rdx
	xorl	%ebx, %ebx
	mulxq	glob_data + 152(%rip), %r14, %rbx
	adcxq	%r14, %rsi
	adoxq	%rbx, %r8
	mulxq	glob_data + 160(%rip), %r14, %rbx
	adcxq	%r14, %r8
	adoxq	%rbx, %r9
	mulxq	glob_data + 168(%rip), %r14, %rbx
	adcxq	%r14, %r9
	adoxq	%rbx, %r10
	mulxq	glob_data + 176(%rip), %r14, %rbx
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	glob_data + 184(%rip), %r14, %rdx
	adcxq	%r14, %r11
	adoxq	%rdx, %r12
	adcq	$0, %r12
	movq	16(%rax), %rdx
	xorl	%r13d, %r13d
	mulxq	(%rdi), %r14, %rbx
	adcxq	%r14, %rcx
	adoxq	%rbp, %rbx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %r12
	adcxq	%rdx, %r11
	adoxq	%r13, %r12
	adcxq	%r13, %r12
	movq	%rcx, %rdx
	xorl	%ecx, %ecx
	mulxq	glob_data + 152(%rip), %r14, %rcx
	adcxq	%r14, %rsi
	adoxq	%rcx, %r8
	mulxq	glob_data + 160(%rip), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%rcx, %r9
	mulxq	glob_data + 168(%rip), %r14, %rcx
	adcxq	%r14, %r9
	adoxq	%rcx, %r10
	mulxq	glob_data + 176(%rip), %r14, %rcx
	adcxq	%r14, %r10
	adoxq	%rcx, %r11
	mulxq	glob_data + 184(%rip), %rdx, %rcx
	adcxq	%rdx, %r11
	adoxq	%rcx, %r12
	adcq	$0, %r12
	movq	24(%rax), %rdx
	xorl	%r13d, %r13d
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %rbx
	adoxq	%rbp, %rcx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rcx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %r12
	adcxq	%rdx, %r11
	adoxq	%r13, %r12
	adcxq	%r13, %r12
	movq	%rbx, %rdx
	xorl	%ebx, %ebx
	mulxq	glob_data + 152(%rip), %r14, %rbx
	adcxq	%r14, %rsi
	adoxq	%rbx, %r8
	mulxq	glob_data + 160(%rip), %r14, %rbx
	adcxq	%r14, %r8
	adoxq	%rbx, %r9
	mulxq	glob_data + 168(%rip), %r14, %rbx
	adcxq	%r14, %r9
	adoxq	%rbx, %r10
	mulxq	glob_data + 176(%rip), %r14, %rbx
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	glob_data + 184(%rip), %r14, %rdx
	adcxq	%r14, %r11
	adoxq	%rdx, %r12
	adcq	$0, %r12
	movq	32(%rax), %rdx
	xorl	%r13d, %r13d
	mulxq	(%rdi), %r14, %rbx
	adcxq	%r14, %rcx
	adoxq	%rbp, %rbx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %r12
	adcxq	%rdx, %r11
	adoxq	%r13, %r12
	adcxq	%r13, %r12
	movq	%rcx, %rdx
	xorl	%ecx, %ecx
	mulxq	glob_data + 152(%rip), %r14, %rcx
	adcxq	%r14, %rsi
	adoxq	%rcx, %r8
	mulxq	glob_data + 160(%rip), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%rcx, %r9
	mulxq	glob_data + 168(%rip), %r14, %rcx
	adcxq	%r14, %r9
	adoxq	%rcx, %r10
	mulxq	glob_data + 176(%rip), %r14, %rcx
	adcxq	%r14, %r10
	adoxq	%rcx, %r11
	mulxq	glob_data + 184(%rip), %rdx, %rcx
	adcxq	%rdx, %r11
	adoxq	%rcx, %r12
	adcq	$0, %r12
	movq	40(%rax), %rdx
	xorl	%r13d, %r13d
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %rbx
	adoxq	%rbp, %rcx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rcx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %r12
	adcxq	%rdx, %r11
	adoxq	%r13, %r12
	adcxq	%r13, %r12
	movq	%rbx, %rdx
	xorl	%ebx, %ebx
	mulxq	glob_data + 152(%rip), %r14, %rbx
	adcxq	%r14, %rsi
	adoxq	%rbx, %r8
	mulxq	glob_data + 160(%rip), %r14, %rbx
	adcxq	%r14, %r8
	adoxq	%rbx, %r9
	mulxq	glob_data + 168(%rip), %r14, %rbx
	adcxq	%r14, %r9
	adoxq	%rbx, %r10
	mulxq	glob_data + 176(%rip), %r14, %rbx
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	glob_data + 184(%rip), %r14, %rdx
	adcxq	%r14, %r11
	adoxq	%rdx, %r12
	adcq	$0, %r12
	movq	48(%rax), %rdx
	xorl	%r13d, %r13d
	mulxq	(%rdi), %r14, %rbx
	adcxq	%r14, %rcx
	adoxq	%rbp, %rbx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %r12
	adcxq	%rdx, %r11
	adoxq	%r13, %r12
	adcxq	%r13, %r12
	movq	%rcx, %rdx
	xorl	%ecx, %ecx
	mulxq	glob_data + 152(%rip), %r14, %rcx
	adcxq	%r14, %rsi
	adoxq	%rcx, %r8
	mulxq	glob_data + 160(%rip), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%rcx, %r9
	mulxq	glob_data + 168(%rip), %r14, %rcx
	adcxq	%r14, %r9
	adoxq	%rcx, %r10
	mulxq	glob_data + 176(%rip), %r14, %rcx
	adcxq	%r14, %r10
	adoxq	%rcx, %r11
	mulxq	glob_data + 184(%rip), %rdx, %rcx
	adcxq	%rdx, %r11
	adoxq	%rcx, %r12
	adcq	$0, %r12
	movq	56(%rax), %rdx
	xorl	%eax, %eax
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %rbx
	adoxq	%rbp, %rcx
	mulxq	8(%rdi), %r14, %rbp
	adcxq	%r14, %rcx
	adoxq	%rsi, %rbp
	mulxq	16(%rdi), %r14, %rsi
	adcxq	%r14, %rbp
	adoxq	%r8, %rsi
	mulxq	24(%rdi), %r14, %r8
	adcxq	%r14, %rsi
	adoxq	%r9, %r8
	mulxq	32(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	40(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	48(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%r12, %r11
	mulxq	56(%rdi), %rdx, %rdi
	adcxq	%rdx, %r11
	adoxq	%rax, %rdi
	adcxq	%rax, %rdi
	movq	%rbx, %rdx
	xorl	%eax, %eax
	mulxq	glob_data + 152(%rip), %r14, %rax
	adcxq	%r14, %rsi
	adoxq	%rax, %r8
	mulxq	glob_data + 160(%rip), %r14, %rax
	adcxq	%r14, %r8
	adoxq	%rax, %r9
	mulxq	glob_data + 168(%rip), %r14, %rax
	adcxq	%r14, %r9
	adoxq	%rax, %r10
	mulxq	glob_data + 176(%rip), %r14, %rax
	adcxq	%r14, %r10
	adoxq	%rax, %r11
	mulxq	glob_data + 184(%rip), %rdx, %rax
	adcxq	%rdx, %r11
	adoxq	%rax, %rdi
	adcq	$0, %rdi
	movq	8(%rsp), %rdx
	movq	16(%rsp), %rax
	clc
	adcq	64(%rax), %rcx
	adcq	72(%rax), %rbp
	adcq	80(%rax), %rsi
	adcq	88(%rax), %r8
	adcq	96(%rax), %r9
	adcq	104(%rax), %r10
	adcq	112(%rax), %r11
	adcq	120(%rax), %rdi
	movq	%rcx, (%rdx)
	movq	%rbp, 8(%rdx)
	movq	%rsi, 16(%rdx)
	movq	%r8, 24(%rdx)
	movq	%r9, 32(%rdx)
	movq	%r10, 40(%rdx)
	movq	%r11, 48(%rdx)
	movq	%rdi, 56(%rdx)
	ret
Lwide_product$1:
	movq	%rcx, 8(%rsp)
	movq	$0, %r8
	movq	$0, %r9
	movq	$0, %r10
	movq	$0, %r11
	movq	$0, %rbx
	movq	$0, %rbp
	movq	$0, %r12
	movq	$0, %r13
	movq	(%rax), %rdx
	xorl	%esi, %esi
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%r9, %rcx
	mulxq	8(%rdi), %r14, %r9
	adcxq	%r14, %rcx
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	24(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %rbx
	adcxq	%r14, %r11
	adoxq	%rbp, %rbx
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %r13
	adcxq	%rdx, %r12
	adoxq	%rsi, %r13
	adcxq	%rsi, %r13
	movq	8(%rsp), %rdx
	movq	%r8, (%rdx)
	movq	%rdx, 8(%rsp)
	movq	8(%rax), %rdx
	xorl	%esi, %esi
	mulxq	(%rdi), %r14, %r8
	adcxq	%r14, %rcx
	adoxq	%r9, %r8
	mulxq	8(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	24(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %rbx
	adcxq	%r14, %r11
	adoxq	%rbp, %rbx
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %r13
	adcxq	%rdx, %r12
	adoxq	%rsi, %r13
	adcxq	%rsi, %r13
	movq	8(%rsp), %rdx
	movq	%rcx, 8(%rdx)
	movq	%rdx, 8(%rsp)
	movq	16(%rax), %rdx
	xorl	%esi, %esi
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%r9, %rcx
	mulxq	8(%rdi), %r14, %r9
	adcxq	%r14, %rcx
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	24(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %rbx
	adcxq	%r14, %r11
	adoxq	%rbp, %rbx
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %r13
	adcxq	%rdx, %r12
	adoxq	%rsi, %r13
	adcxq	%rsi, %r13
	movq	8(%rsp), %rdx
	movq	%r8, 16(%rdx)
	movq	%rdx, 8(%rsp)
	movq	24(%rax), %rdx
	xorl	%esi, %esi
	mulxq	(%rdi), %r14, %r8
	adcxq	%r14, %rcx
	adoxq	%r9, %r8
	mulxq	8(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	24(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %rbx
	adcxq	%r14, %r11
	adoxq	%rbp, %rbx
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %r13
	adcxq	%rdx, %r12
	adoxq	%rsi, %r13
	adcxq	%rsi, %r13
	movq	8(%rsp), %rdx
	movq	%rcx, 24(%rdx)
	movq	%rdx, 8(%rsp)
	movq	32(%rax), %rdx
	xorl	%esi, %esi
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%r9, %rcx
	mulxq	8(%rdi), %r14, %r9
	adcxq	%r14, %rcx
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	24(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %rbx
	adcxq	%r14, %r11
	adoxq	%rbp, %rbx
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %r13
	adcxq	%rdx, %r12
	adoxq	%rsi, %r13
	adcxq	%rsi, %r13
	movq	8(%rsp), %rdx
	movq	%r8, 32(%rdx)
	movq	%rdx, 8(%rsp)
	movq	40(%rax), %rdx
	xorl	%esi, %esi
	mulxq	(%rdi), %r14, %r8
	adcxq	%r14, %rcx
	adoxq	%r9, %r8
	mulxq	8(%rdi), %r14, %r9
	adcxq	%r14, %r8
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	24(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %rbx
	adcxq	%r14, %r11
	adoxq	%rbp, %rbx
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %r13
	adcxq	%rdx, %r12
	adoxq	%rsi, %r13
	adcxq	%rsi, %r13
	movq	8(%rsp), %rdx
	movq	%rcx, 40(%rdx)
	movq	%rdx, 8(%rsp)
	movq	48(%rax), %rdx
	xorl	%esi, %esi
	mulxq	(%rdi), %r14, %rcx
	adcxq	%r14, %r8
	adoxq	%r9, %rcx
	mulxq	8(%rdi), %r14, %r9
	adcxq	%r14, %rcx
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r14, %r10
	adcxq	%r14, %r9
	adoxq	%r11, %r10
	mulxq	24(%rdi), %r14, %r11
	adcxq	%r14, %r10
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %rbx
	adcxq	%r14, %r11
	adoxq	%rbp, %rbx
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %rbx
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %r13
	adcxq	%rdx, %r12
	adoxq	%rsi, %r13
	adcxq	%rsi, %r13
	movq	8(%rsp), %rdx
	movq	%r8, 48(%rdx)
	movq	%rdx, 8(%rsp)
	movq	56(%rax), %rdx
	xorl	%eax, %eax
	mulxq	(%rdi), %rsi, %r8
	adcxq	%rsi, %rcx
	adoxq	%r9, %r8
	mulxq	8(%rdi), %rsi, %r9
	adcxq	%rsi, %r8
	adoxq	%r10, %r9
	mulxq	16(%rdi), %r10, %rsi
	adcxq	%r10, %r9
	adoxq	%r11, %rsi
	mulxq	24(%rdi), %r10, %r11
	adcxq	%r10, %rsi
	adoxq	%rbx, %r11
	mulxq	32(%rdi), %r14, %r10
	adcxq	%r14, %r11
	adoxq	%rbp, %r10
	mulxq	40(%rdi), %r14, %rbp
	adcxq	%r14, %r10
	adoxq	%r12, %rbp
	mulxq	48(%rdi), %r14, %r12
	adcxq	%r14, %rbp
	adoxq	%r13, %r12
	mulxq	56(%rdi), %rdx, %rdi
	adcxq	%rdx, %r12
	adoxq	%rax, %rdi
	adcxq	%rax, %rdi
	movq	8(%rsp), %rdx
	movq	%rcx, 56(%rdx)
	movq	%r8, 64(%rdx)
	movq	%r9, 72(%rdx)
	movq	%rsi, 80(%rdx)
	movq	%r11, 88(%rdx)
	movq	%r10, 96(%rdx)
	movq	%rbp, 104(%rdx)
	movq	%r12, 112(%rdx)
	movq	%rdi, 120(%rdx)
	ret
	.data
	.p2align	5
glob_data:
G$NOTHING:
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$P_PLUS_ONE:
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, 172
	.byte	160, 231,  17,  34, 218,  91,   8,  19, 175, 125, 126, 123, 200, 246, 155,  27
	.byte	208, 164, 119, 218, 189, 198,  69,  96,  30,  30, 129,  65, 245, 102,  64,   0
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
